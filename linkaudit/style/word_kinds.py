"""Telling words that are a matter of style from words that are about a topic."""

import regex

# Words that a writer could swap for another form without changing the subject.
_STYLE_WORDS = frozenset(
    """
    above absolutely abt across actually af against ah ain't aint alas albeit almost along already alright
    also although always amid among amongst another any anyone anything anyway anyways apparently around atm
    aw awesome aww b4 bad basically bc because before behind below between bit bloody both brb brilliant bro
    btw bud buddy cant cheers clearly color colour congrats congratulations cool cos could coz cuz damn dang
    def definitely didnt doesnt dont dude dunno during each eg eh either else enough entirely esp etc even
    ever every everyone everything extremely fab fairly fav fave favorite favourite few folks frankly ftw
    fwiw fyi gonna gosh gotta gray grey guys hence hey hi hmm honestly however huge huh id idk ie iirc ill
    im imho imo incredibly indeed instead irl isnt ive k kinda least less literally lmao lmfao lovely mate
    may maybe meh merely might mine most mostly much must myself nah neat neither never ngl nobody none nope
    nor nothing obviously often oh ok okay omg once only oof ooh oops other others own perhaps pls plz ppl
    presumably pretty prob probably probs proper quite rather re realise realize really rn same seriously
    several shall should simply since smh someone something sometimes somewhat soon sorry sorta such super
    sure tbf tbh than thanx thats therefore these tho those though thru thus thx til till totally toward
    towards truly u ugh uh um under unless until upon ur utterly vs w wanna wasnt welp whatever whats
    whenever whether which while whilst whoa whom whose within without wont woo would wow wtf x xd xo xoxo
    xx xxx y'all ya yah yall yay yea yeah yep yes yet yikes yo youre yup

    ademas además ahorita aunque bastante bn che chevere chévere d dale eh guay igual mas nomás obvio oye pa
    pal po porfa pq pues q quizá quizás qué realmente súper tb tmb tío vale vaya vos wey wn xq
    """.split()  # noqa: SIM905
)
# Laughter and noises, such as "haha", "lol", "hmm" and "pfft", but not "hija" or "php".
NOISE = r"a?(?:(?:h+[aeio]+){2,}h*|(?:j+[aeio]+){2,}j*)|l+o+l+z?|m*h+m+(?:p+[hf]+)?|p+[fs]+[th]+|pff+|shh+"
_ADVERB = r"\w{3,}(?:(?:ful|ous|ab|al|ed|ent|ing|ive|ate)ly|mente)"
# Noises, symbols, adverbs, stretched words and contractions.
_STYLE_FORMS = regex.compile(rf"{NOISE}|\W|{_ADVERB}|\w*(\p{{L}})\1\1\w*|\w+'(?:t|d|m|ll|re|ve)")
# The lists of word frequencies lack most of these, so they would pass for rare subjects.
_GRAMMAR = regex.compile(
    r"""(?x)
    \p{Han} | \p{Hangul}  # a single character
    | [\p{Hiragana}ー]+  # Japanese endings and particles
    # Cantonese
    | \w*[嘅咗唔喺佢哋嘢啲冇咁噉嚟囉喎啦呢乜嗰咩啱㗎喇]\w* | [真都就即]係 | 係咪 | 點解 | 而家
    # Korean verbs, by their endings
    | \p{Hangul}+(?:[다요죠며] | [는은인한런근]데 | 지만 | 니까 | [아어해래라면워져]서)
    | \p{Hangul}*(?:[으하다러이되]면 | [하있없되리렇]고 | [하있없되라다]는 | [하렇]게)
    # Korean pronouns and the like, with their particles, and adverbs
    | (?:나|내|너|저|제|우리|그|이|[그이][것거]|여기|것|거|때|때문|이번|오늘|지금|아직)
      (?:[은는이가을를도만의에와과로]|에서|에게)?
    | 너무 | 정말 | 진짜 | 그냥 | 많이 | 같이 | 다시 | 이제 | 그런 | 이런 | 같은 | 아니라 | 먼저 | 근데
    """
)
# What this many of a crowd write in a hundred posts is no one's topic, in any language.
_EVERYDAY_SHARE = 0.6


def is_style_word(word: str, crowd_share: float) -> bool:
    """Return whether a lower-case word is a matter of style. `crowd_share` of all accounts write it."""
    is_listed = word in _STYLE_WORDS or bool(_STYLE_FORMS.fullmatch(word))
    return crowd_share >= _EVERYDAY_SHARE or is_listed or is_grammar(word)


def is_grammar(word: str) -> bool:
    """Return whether a word of Chinese, Japanese or Korean is grammar, or too short to be a subject."""
    return not word.isascii() and bool(_GRAMMAR.fullmatch(word))

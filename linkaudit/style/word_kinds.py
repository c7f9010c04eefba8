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
# Laughter, symbols, adverbs, noises, stretched words and contractions.
_STYLE_FORMS = regex.compile(
    r"a?(?:[hj]+[aeio]+){2,}[hj]*|l+o+l+z?|\W|\w{3,}(?:(?:ful|ous|ab|al|ed|ent|ing|ive|ate)ly|mente)|[hmpftsz]{3,}|\w*(\p{L})\1\1\w*|\w+'(?:t|d|m|ll|re|ve)"
)
# What this many of a crowd write in a hundred posts is no one's topic, in any language.
_EVERYDAY_SHARE = 0.6


def is_style_word(word: str, crowd_share: float) -> bool:
    """Return whether a lower-case word is a matter of style. `crowd_share` of all accounts write it."""
    return crowd_share >= _EVERYDAY_SHARE or word in _STYLE_WORDS or bool(_STYLE_FORMS.fullmatch(word))

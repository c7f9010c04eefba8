"""Other ways to write a word. The crowd decides which of them is the most common."""

import regex

# A form has at most two words, joined by "_".
# Each group can stand for one another. A word in front of ">" can become those after it, but not the reverse.
_GROUPS = {
    "en": """
    tho though | altho although > though | albeit > though | thru through | whilst while | amongst among
    amidst amid > among | towards toward | til till until | upon > on | whom > who | shall > will | u > you
    ya > you | ur > your | y'all yall > you | ppl > people | pls plz > please | thx thanx thnx > thanks
    bc cuz coz cos > because | abt > about | b4 > before | rn atm > now | tmrw tmr > tomorrow
    tonite > tonight | gonna > going_to | wanna > want_to | gotta > have_to | kinda sorta > kind_of
    imo imho > I_think | prob probs > probably | def defo > definitely | esp > especially
    fav fave > favorite | favourite favorite | colour color | realise realize | grey gray | centre center
    organise organize | neighbour neighbor | humour humor | behaviour behavior | honour honor
    theatre theater | programme program | learnt learned | mum mom | dont > don't | cant > can't
    didnt > didn't | doesnt > doesn't | isnt > isn't | wasnt > wasn't | wont > won't | im > I'm | ive > I've
    thats > that's | whats > what's | youre > you're | cannot > can't | ok okay alright
    yeah yea yah yep yup yes | nope nah > no | anyway anyways | congrats congratulations | perhaps maybe
    presumably > probably | however > but | thus hence therefore > so | merely simply > just
    truly utterly extremely incredibly > really | entirely > totally | fairly somewhat quite > pretty
    brilliant fab awesome > great | lovely neat > nice | folks > people | huge > big | cheers > thanks
    nobody > no_one | everybody everyone | somebody someone | anybody anyone | often > a_lot | lots > a_lot
    """,
    "es": """
    q k > que | xq pq > porque | tb tmb > también | tambien también | d > de | x > por | pa > para
    bn > bien | porfa > por_favor | ademas además | mas > más | quizá quizás | ahorita > ahora
    aunque > pero | aqui aquí | acá > aquí | asi así | dia día | despues después | nomás > solo | sólo solo
    súper super > muy | bastante > muy | chévere chevere guay > genial | vale dale > ok | ud usted
    """,
}


def _alternatives(groups: str) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for group in regex.split(r"[|\n]", groups):
        words, _, plainer = group.partition(">")
        forms = tuple(form.replace("_", " ") for form in (plainer or words).split())
        for word in words.split():
            found[word] = found.get(word, ()) + tuple(form for form in forms if form != word)
    return found


_ALTERNATIVES = {language: _alternatives(groups) for language, groups in _GROUPS.items()}


def unstretched(word: str) -> str:
    """Return a word with its stretched letters cut back: "sooo" gives "so", and "coool" gives "cool"."""
    return regex.sub(r"(\p{L})\1\1+", r"\1", regex.sub(r"(?<=\w)([eo])\1\1+(?=\w)", r"\1\1", word))


def other_forms(word: str, language: str) -> tuple[str, ...]:
    """Return other ways to write a word in a language, if any are known."""
    plain = unstretched(word)
    listed = _ALTERNATIVES.get(language, {}).get(word, ())
    return (*listed, plain) if plain != word and len(plain) > 1 else listed

"""The more common form of each habit of punctuation and layout."""

from dataclasses import dataclass

import regex

from linkaudit.advice.rewrites import Form
from linkaudit.advice.word_forms import unstretched
from linkaudit.extract.text.flattening import SYLLABIC
from linkaudit.support.i18n import N_


@dataclass(frozen=True)
class HabitForm:
    """What to write in place of a habit, and the advice that says so."""

    advice: str
    form: Form
    towards: str | None = None  # the habit that the new form is, which the crowd must have more often
    pattern: str | None = None  # where the habit's own covers too little of the text to change it


def _always(text: str) -> Form:
    return lambda _: text


def _swap(pattern: str, replacement: str) -> Form:
    compiled = regex.compile(pattern)
    return lambda written: compiled.sub(replacement, written)


def _first(written: str) -> str:
    return written[0]


def _spaced(written: str) -> str:
    return f"{written[0]} {written[1:]}"


def _with_full_stop(last: str) -> str:
    return last + ("。" if regex.search(f"[{SYLLABIC}]", last) else ".")


_GONE = _always("")
_PAUSE = r"(?=\s|\Z)"

# Questions, numbers, replies, mentions, links and quotations are what a post says, so they have no entry.
HABIT_FORMS = {
    "space_before_bang": HabitForm(N_("Put no space before ! and ?"), str.lstrip),
    "space_before_comma": HabitForm(N_("Put no space before commas and full stops"), str.lstrip),
    "no_space_after_comma": HabitForm(N_("Put a space after each comma"), _spaced, "comma"),
    "no_space_after_stop": HabitForm(N_("Put a space between sentences"), _spaced),
    "double_space": HabitForm(N_("Type one space, not two"), _always(" ")),
    "no_break_space": HabitForm(N_("Type plain spaces, not no-break spaces"), _always(" ")),
    "invisible": HabitForm(N_("Retype pasted text, which carries invisible characters"), _GONE),
    "blank_line": HabitForm(N_("Leave no empty lines inside a post"), _always(" ")),
    "line_break": HabitForm(N_("Write each post as one paragraph"), _always(" "), pattern=r" *\n\s*"),
    "lower_start": HabitForm(N_("Start posts with a capital"), str.upper, "capital_start"),
    "capital_start": HabitForm(N_("Start more posts in lower case"), str.lower, "lower_start"),
    "lower_after_stop": HabitForm(N_("Start sentences with a capital"), str.upper),
    "all_capitals": HabitForm(N_("Write fewer words in CAPITALS"), str.lower),
    "title_case": HabitForm(N_("Avoid Capitals On Many Words In A Row"), str.lower),
    "full_stop_end": HabitForm(N_("End fewer posts with a full stop"), _GONE),
    "bare_end": HabitForm(N_("End more posts with a full stop"), _with_full_stop, "full_stop_end"),
    "many_bangs": HabitForm(N_("Use one exclamation mark, not several"), _first, "exclamation"),
    "many_questions": HabitForm(N_("Use one question mark, not several"), _first, "question"),
    "mixed_marks": HabitForm(N_("Write ? in place of ?!"), _always("?"), "question"),
    "exclamation": HabitForm(N_("Use fewer exclamation marks"), _always("."), pattern=r"(?<=\w) ?!+(?!\?)"),
    "opening_marks": HabitForm(N_("Leave out the opening ¿ and ¡"), _GONE),
    "two_dots": HabitForm(N_("Write one full stop in place of two dots"), _first),
    "three_dots": HabitForm(N_("Use three dots (...) less often"), _first, pattern=r"(?<=\w)\.{3}" + _PAUSE),
    "many_dots": HabitForm(N_("Write three dots, not four or more"), _always("..."), "three_dots"),
    "ellipsis": HabitForm(N_("Type three dots in place of …"), _always("..."), "three_dots"),
    "comma": HabitForm(N_("Use fewer commas"), _always(" ")),
    "semicolon": HabitForm(N_("Use a comma in place of a semicolon"), _always(", "), "comma"),
    "colon": HabitForm(N_("Use fewer colons"), _swap(":", ","), "comma"),
    "spaced_hyphen": HabitForm(N_("Use a comma in place of a hyphen ( - )"), _always(", "), "comma"),
    "double_hyphen": HabitForm(
        N_("Use a comma in place of two hyphens (--)"), _always(", "), "comma", r"(?<=\S) ?--++(?!>) ?(?=\S)"
    ),
    "trailing_hyphen": HabitForm(N_("Use a comma in place of a trailing hyphen"), _always(", "), "comma"),
    "long_dash": HabitForm(
        N_("Use a comma in place of a long dash"), _always(", "), "comma", r"(?<=[^\s\d]) ?[–—] ?(?=\S)"
    ),
    "hyphenated": HabitForm(N_("Join fewer words with a hyphen"), _swap("-", " ")),
    "brackets": HabitForm(N_("Put fewer asides in brackets"), _GONE),
    "square_brackets": HabitForm(N_("Leave out square brackets"), _GONE),
    "asterisks": HabitForm(N_("Leave out *asterisks*"), _GONE),
    "tilde": HabitForm(N_("Leave out tildes (~)"), _GONE),
    "bar": HabitForm(
        N_("Use a comma in place of a bar (|)"), _always(", "), "comma", r"(?<=\S) ?\|+ ?(?=\S)"
    ),
    "arrows": HabitForm(N_("Leave out arrows (->, >>)"), _GONE),
    "curly_apostrophe": HabitForm(
        N_("Turn off smart punctuation, so that apostrophes are straight (')"),
        _always("'"),
        "straight_apostrophe",
    ),
    "straight_apostrophe": HabitForm(N_("Use curly apostrophes (’)"), _always("’"), "curly_apostrophe"),
    "accent_apostrophe": HabitForm(
        N_("Type an apostrophe ('), not an accent"), _always("'"), "straight_apostrophe"
    ),
    "curly_quotes": HabitForm(
        N_('Use straight quotation marks (" ") in place of curly ones'), _always('"'), "straight_quotes"
    ),
    "straight_quotes": HabitForm(N_("Put fewer words in quotation marks"), _GONE),
    "single_quotes": HabitForm(
        N_("Use double quotation marks in place of single ones"),
        lambda quoted: f'"{quoted[1:-1]}"',
        "straight_quotes",
        r"(?<!\S)['‘]\w[^'‘’\n]*['’](?!\w)",
    ),
    "angle_quotes": HabitForm(
        N_('Use straight quotation marks (" ") in place of « »'), _always('"'), "straight_quotes"
    ),
    "nosed_smiley": HabitForm(N_("Leave out smileys like :-)"), _GONE, pattern=r"[:;=]-[()DPp/]+"),
    "smiley": HabitForm(N_("Leave out smileys like :) and ;)"), _GONE, pattern=r"[:;=]'?[()DPpO]+(?!\w)"),
    "eastern_smiley": HabitForm(N_("Leave out smileys like ^^ and -_-"), _GONE),
    "heart": HabitForm(N_("Leave out hearts typed as <3"), _GONE),
    "emoji_run": HabitForm(
        N_("Use one emoji at a time"), _swap(r"(?s)(\X).*", r"\1"), "emoji", r"(?:(?=\p{ExtPict})\X){2,}"
    ),
    "emoji_touching": HabitForm(N_("Put a space before an emoji"), lambda emoji: " " + emoji, "emoji"),
    "emoji": HabitForm(N_("Use fewer emoji"), _GONE, pattern=r"(?:(?![©®™])(?=\p{ExtPict})\X)+"),
    "stretched": HabitForm(
        N_("Do not stretch words (sooo)"), unstretched, pattern=r"\b(?!www)\p{L}*?([a-z])\1\1\p{L}*"
    ),
    "dot_reply": HabitForm(N_("Put no dot before a mention (.@name)"), lambda mention: mention[1:]),
    "hashtag_run": HabitForm(N_("Use one hashtag at a time"), lambda run: run.split()[0]),
    "hashtag_end": HabitForm(N_("End fewer posts with a hashtag"), _GONE),
    "hashtag_inside": HabitForm(N_("Write words in a sentence without #"), lambda hashtag: hashtag[1:]),
    "colon_link": HabitForm(N_("Put no colon before a link"), lambda colon: colon[1:]),
    "spaced_ideographs": HabitForm(N_("Put no spaces between Chinese or Japanese characters"), _GONE),
    "spaced_latin": HabitForm(
        N_("Put no space between characters and Latin letters"), _GONE, "touching_latin"
    ),
    "wave_dash": HabitForm(N_("Leave out wave dashes (～)"), _GONE),
    "ideographic_dots": HabitForm(N_("Write one ideographic stop (。), not several"), _always("。")),
    "space_before_arabic_mark": HabitForm(N_("Put no space before ، and ؟"), str.lstrip),
    "tatweel": HabitForm(N_("Do not stretch Arabic letters (ـ)"), _GONE),
    "vowel_marks": HabitForm(N_("Leave out Arabic vowel marks"), _GONE),
    "bracket_smiley": HabitForm(N_("Leave out brackets as smiles )))"), _GONE),
}
# These forms are words, so they depend on the language.
_AND = N_("Write out the word in place of & and +")
_SIGNS = r"(?<= )[&+](?= )"
WORDED_FORMS = {
    language: dict.fromkeys(("ampersand", "plus"), HabitForm(_AND, _always(word), pattern=_SIGNS))
    for language, word in (("en", "and"), ("es", "y"))
}
WORDED_FORMS["en"]["lower_i"] = HabitForm(N_("Write “I” with a capital"), str.upper)
# The advice on one habit of a group covers the others, so a list gives only one of them.
SAME_ADVICE = {"blank_line": "line_break", "lower_after_stop": "lower_start", "nosed_smiley": "smiley"}

"""Habits of writing that a person recognises, each with a pattern that finds it in a post."""

from dataclasses import dataclass
from functools import cached_property

import regex

from linkaudit.extract.text.entities import HANDLE_MARK, HASHTAG_MARK, LINK_MARK, QUOTE_MARK
from linkaudit.extract.text.flattening import SYLLABIC
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# A pattern has to work on a post as written, and on masked posts joined by NULs.
_HANDLE = rf"(?:@\w+|{HANDLE_MARK})"
_HASHTAG = rf"(?:#\w+|{HASHTAG_MARK})"
_LINK = rf"(?:https?://\S+|{LINK_MARK})"
_START = r"(?:\A|\0)\K"
_OPENING = rf"(?:\A|\0)(?:{_HANDLE} +)*+\K"
_END = r"(?![^\0])"
_CLOSING = rf"(?=(?:\s+(?:{_LINK}|{_HASHTAG}))*{_END})"
_EMOJI = r"[\u2600-\u27bf\U0001f300-\U0001faff]"


@dataclass(frozen=True)
class Habit:
    """A named habit of writing."""

    code: str
    description: str
    pattern: str
    survives_disguise: bool = False  # it is still there without case, punctuation, emoji and spacing

    @property
    def label(self) -> Message:
        """Its description, for display."""
        return Message(self.code, self.description)

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        """Its pattern, compiled."""
        return regex.compile(self.pattern)

    @cached_property
    def once_a_post(self) -> regex.Pattern[str]:
        """Its pattern for `joined` posts, whose match runs on to the end of the post."""
        return regex.compile(rf"(?:{self.pattern})[^\0]*+")


# A crowd stores its features' habits by code, so codes stay as they are.
HABITS = (
    Habit("space_before_bang", N_("a space before ! and ?"), r" (?<=\w )[!?]+"),
    Habit("space_before_comma", N_("a space before commas and full stops"), r" (?<=\w )[,.](?![.\w])"),
    Habit("no_space_after_comma", N_("no space after a comma"), r",(?<=\p{L},)\p{L}"),
    Habit("no_space_after_stop", N_("no space between sentences"), r"[.!?](?<=\p{Ll}.)\p{Lu}"),
    Habit("double_space", N_("two spaces in a row"), r"  +"),
    Habit("no_break_space", N_("no-break spaces (⍽)"), "[\u00a0\u202f]"),
    Habit("invisible", N_("invisible characters"), "[\u200b\u200e\u200f\u2060-\u2069\ufeff]"),
    Habit("blank_line", N_("empty lines inside a post"), r"\n *\n+"),
    Habit("line_break", N_("line breaks inside a post"), r"\n"),
    Habit("lower_start", N_("starts posts in lower case"), _OPENING + r"(?!https?:)\p{Ll}"),
    Habit("capital_start", N_("starts posts with a capital"), _OPENING + r"\p{Lu}"),
    Habit("lower_after_stop", N_("starts sentences in lower case"), r"[.!?](?<=\p{L}.) (?!https?:)\p{Ll}"),
    Habit("lower_i", N_("writes “i” in lower case"), r"i(?<![^ \0\n]i)(?=[ '’])"),
    Habit("all_capitals", N_("words in CAPITALS"), r"[A-Z]{3,}\b(?<![\w@#][A-Z]++)"),
    Habit("title_case", N_("Capitals On Many Words In A Row"), r"(?: [A-Z][a-z]++){4,}"),
    Habit("full_stop_end", N_("ends posts with a full stop"), r"\.(?<!\.\.)" + _CLOSING),
    Habit("bare_end", N_("ends posts without punctuation"), rf"\p{{L}}{_END}(?<![@#/]\w+)"),
    Habit("many_bangs", N_("several exclamation marks (!!)"), r"!!+"),
    Habit("many_questions", N_("several question marks (??)"), r"\?\?+"),
    Habit("mixed_marks", N_("mixes ? and ! (?!)"), r"\?!+|!\?+"),
    Habit("exclamation", N_("exclamation marks"), r"!"),
    Habit("question", N_("asks questions"), r"\?"),
    Habit("opening_marks", N_("opens with ¿ and ¡"), r"[¿¡]"),
    Habit("two_dots", N_("two dots (..)"), r"\.(?<!\.\.)\.(?!\.)"),
    Habit("three_dots", N_("three dots (...)"), r"\.(?<!\.\.)\.\.(?!\.)"),
    Habit("many_dots", N_("four or more dots (....)"), r"\.{4,}"),
    Habit("ellipsis", N_("the one-character ellipsis (…)"), r"…"),
    Habit("comma", N_("commas"), r", "),
    Habit("semicolon", N_("semicolons"), r";(?<=\w;) "),
    Habit("colon", N_("colons"), r":(?<=\w:)\s"),
    Habit("spaced_hyphen", N_("a hyphen as a dash ( - )"), r" - "),
    Habit("double_hyphen", N_("two hyphens as a dash (--)"), r"--+(?!>)"),
    Habit("trailing_hyphen", N_("a hyphen with a space on one side (this- that)"), r"-(?<=\p{L}-) "),
    Habit("long_dash", N_("long dashes (– and —)"), r"[–—]"),
    Habit("hyphenated", N_("hyphenated words"), r"-(?<=\p{L}-)\p{L}"),
    Habit("brackets", N_("asides in brackets"), r"\((?=[^()\0]+\))|\)(?<=\([^()\0]+\))"),
    Habit("square_brackets", N_("square brackets"), r"[\[\]]"),
    Habit("asterisks", N_("*asterisks*"), r"\*"),
    Habit("tilde", N_("tildes (~)"), r"~"),
    Habit("ampersand", N_("& for “and”"), r"&"),
    Habit("plus", N_("+ between words"), r" \+ "),
    Habit("slash", N_("slashes between words (and/or, w/)"), r"/(?<=\p{L}/)"),
    Habit("bar", N_("upright bars (|)"), r"\|"),
    Habit("arrows", N_("arrows (->, >>)"), r"[-=>]>+|→"),
    Habit("curly_apostrophe", N_("curly apostrophes (’)"), r"’(?<=\w’)"),
    Habit("straight_apostrophe", N_("straight apostrophes (')"), r"'(?<=\w')(?=\w)"),
    Habit("accent_apostrophe", N_("an accent as an apostrophe (´ or `)"), r"[´`](?<=\w.)(?=\w)"),
    Habit("curly_quotes", N_("curly quotation marks (“ ”)"), r"[“”„]"),
    Habit("straight_quotes", N_('straight quotation marks (" ")'), r'"'),
    Habit("single_quotes", N_("single quotation marks (' ')"), r"['‘](?<![^ \0].)"),
    Habit("angle_quotes", N_("angle quotation marks (« »)"), r"[«»]"),
    Habit("quotations", N_("quotes other people"), QUOTE_MARK + r"|\bRT(?= @)"),
    Habit("nosed_smiley", N_("smileys with a nose, like :-)"), r"[:;=]-[()DPp/]"),
    Habit("smiley", N_("smileys like :) and ;)"), r"[:;=]'?[()DPpO](?!\w)"),
    Habit("eastern_smiley", N_("smileys like ^^ and -_-"), r"\^[_.-]*\^|[->]_+[-<]"),
    Habit("heart", N_("hearts typed as <3"), r"<3+"),
    Habit(
        "emoji_run",
        N_("several emoji in a row"),
        rf"{_EMOJI}\ufe0f?(?:[\u2600-\u27bf\U0001f400-\U0001faff]\ufe0f?)+",
    ),
    Habit("emoji_touching", N_("emoji with no space before them"), rf"{_EMOJI}(?<=[\p{{L}}.!?].)"),
    Habit("emoji", N_("emoji"), _EMOJI),
    Habit("stretched", N_("stretched letters (sooo)"), r"([a-z])\1\1+(?<!www)", survives_disguise=True),
    Habit("numbers", N_("numbers in digits"), r"[0-9]+(?<![@#]\w+)", survives_disguise=True),
    Habit("dot_reply", N_("a dot before a mention (.@name)"), _START + r"\." + _HANDLE),
    Habit("replies", N_("starts posts with a mention"), _START + _HANDLE),
    Habit("mention_end", N_("ends posts with a mention"), rf" {_HANDLE}{_END}"),
    Habit(
        "mention_inside", N_("mentions inside a sentence"), rf" (?<=[\p{{L}},] )(?<!@\w+ ){_HANDLE}(?=[ ,.!])"
    ),
    Habit("hashtag_run", N_("several hashtags in a row"), rf"{_HASHTAG}(?: {_HASHTAG})+"),
    Habit("hashtag_end", N_("ends posts with a hashtag"), rf" {_HASHTAG}(?=(?: {_LINK})*{_END})"),
    Habit("hashtag_inside", N_("hashtags as words in a sentence"), rf"{_HASHTAG}(?=[,.!]| (?!http)\p{{L}})"),
    Habit("colon_link", N_("a colon before a link"), rf":\s(?={_LINK})"),
    Habit(
        "narrow_marks",
        N_("narrow commas and stops in Chinese or Japanese text"),
        rf"[,.!?](?<=[{SYLLABIC}].)",
    ),
    Habit("ideographic_stop_end", N_("ends posts with 。"), "。" + _CLOSING),
    Habit(
        "spaced_ideographs",
        N_("spaces between Chinese or Japanese characters"),
        rf" (?<=[{SYLLABIC}] )(?=[{SYLLABIC}])",
    ),
    Habit(
        "spaced_latin",
        N_("a space between characters and Latin letters"),
        rf" (?<=[{SYLLABIC}] )(?=[A-Za-z0-9])",
    ),
    Habit(
        "touching_latin",
        N_("no space between characters and Latin letters"),
        rf"[A-Za-z0-9](?<=[{SYLLABIC}].)",
    ),
    Habit("wide_marks", N_("full-width ！ and ？"), "[！？]"),
    Habit("wide_brackets", N_("full-width brackets (（ ） and 【 】)"), "[（）【】]"),
    Habit("corner_quotes", N_("corner quotation marks (「 」)"), "[「」『』]"),
    Habit("wave_dash", N_("wave dashes (～)"), "[～〜]"),
    Habit("ideographic_dots", N_("several ideographic stops (。。。)"), "。。+|・・+"),
    Habit("arabic_comma", N_("the Arabic comma (،)"), "،"),
    Habit("space_before_arabic_mark", N_("a space before ، and ؟"), r" (?<=\w )[،؟]"),
    Habit("tatweel", N_("stretched Arabic letters (ـ)"), "ـ+"),
    Habit("vowel_marks", N_("Arabic vowel marks"), r"[\u064b-\u0652]+", survives_disguise=True),
    Habit(
        "arabic_digits",
        N_("Arabic-Indic digits (١٢٣)"),
        r"[\u0660-\u0669\u06f0-\u06f9]+",
        survives_disguise=True,
    ),
    Habit("bracket_smiley", N_("brackets as smiles )))"), r"\)\)+"),
    Habit("link_end", N_("ends posts with a link"), rf"\S\s(?={_LINK}{_END})"),
)
HABIT_OF_CODE = {habit.code: habit for habit in HABITS}


def habit_rate(habit: Habit, text: str) -> float:
    """Return the share of `joined` posts that show a habit."""
    # Handing the interpreter to another thread at every match would cost more than the search.
    posts = habit.once_a_post.findall(text, concurrent=False)
    return len(posts) / max(text.count("\0") - 1, 1)

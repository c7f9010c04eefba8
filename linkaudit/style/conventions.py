"""The habits that are no choice of the writer's in some language, so that no norm from elsewhere applies."""

# By `Habit.code`: the languages whose spelling or script asks for it, or gives the sign another job.
_PRESCRIBED_IN = {
    # These end a sentence with a sign of their own, or with none.
    ("bare_end", "full_stop_end"): "am as bn bo dz hi hy km lo my ne or pa sa th ur",
    # Georgian letters count as lower case, but its sentences have no capitals.
    ("lower_start", "capital_start", "lower_after_stop"): "ka",
    ("space_before_bang", "no_break_space"): "br fr",
    ("invisible",): "km lo my th",
    ("emoji_touching",): "ja km lo my th zh",
    ("comma",): "be bg cs da de et fi hu lt lv pl ru sk sl uk",
    ("semicolon",): "el",
    ("hyphenated",): "ca eu fr id ms pt ro tl",
    ("straight_apostrophe",): "af br ca cy fr ga gd he ht it lb mt oc tr uk uz",
    ("straight_quotes", "single_quotes"): "he",
    ("angle_quotes",): "be ca el fa fr hy kk no ru sq uk",
    ("arabic_comma", "arabic_digits"): "fa ps ug ur",
    ("ideographic_stop_end", "wide_marks", "wide_brackets", "corner_quotes", "touching_latin"): "ja zh",
}
_CONVENTIONS = frozenset(
    (code, language)
    for codes, languages in _PRESCRIBED_IN.items()
    for code in codes
    for language in languages.split()
)


def is_convention(code: str, language: str) -> bool:
    """Return whether a habit is simply how a language is written. Only English capitalises the word "i"."""
    return (code, language) in _CONVENTIONS or (code == "lower_i" and language != "en")

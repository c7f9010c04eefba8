"""Links on platforms that show something other than the address."""


def link_as_typed(shown: str, target: str) -> str:
    """Return the whole address for its short form. Words that carry a link stay, with it after them."""
    is_address = " " not in shown and "." in shown.rstrip(".")
    return target if is_address or not shown else f"{shown} {target}"

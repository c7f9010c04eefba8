"""The colours of the window, the charts and the report, in one place and free of Qt and matplotlib.

Text colours reach a contrast of 4.5 on their backgrounds. Verdicts and series follow the hues of Okabe and
Ito, which stay apart under colour blindness; even so, colour never carries a meaning by itself.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from linkaudit.model.evidence import Verdict


@dataclass(frozen=True)
class Tone:
    """The two colours of one verdict."""

    ink: str  # text and icons, on `soft` or on a surface
    soft: str  # the background of a badge or banner


@dataclass(frozen=True, eq=False)
class Palette:
    """All the colours of one theme."""

    dark: bool
    background: str  # behind everything
    sidebar: str
    surface: str  # cards, tables, inputs and charts
    surface_alt: str  # hover, table headers, quoted posts
    border: str  # hairlines and chart grids
    border_strong: str  # outlines of controls
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    accent_soft: str  # behind a selected row
    on_accent: str
    highlight: str  # behind the words of a post that show a finding; `text` reads on it
    verdicts: Mapping[Verdict, Tone]
    series: tuple[str, str, str]  # lines of one chart, the most important first
    accounts: tuple[str, str]  # the two accounts of a pair
    crowd: str  # strangers in a chart


LIGHT = Palette(
    dark=False,
    background="#f5f6f8",
    sidebar="#eceef2",
    surface="#ffffff",
    surface_alt="#f2f4f7",
    border="#dfe3e9",
    border_strong="#b4bbc7",
    text="#191d26",
    muted="#59616f",
    disabled="#9aa1ad",
    accent="#4a4fcf",
    accent_hover="#3b3fb3",
    accent_soft="#e8e9fc",
    on_accent="#ffffff",
    highlight="#ffe38f",
    verdicts={
        Verdict.LINKED: Tone("#b3261e", "#fdeae7"),
        Verdict.AT_RISK: Tone("#875600", "#fff3d4"),
        Verdict.CANNOT_TELL: Tone("#535b69", "#e9ecf0"),
        # Blue, not green: finding no link is not a promise of safety.
        Verdict.NO_LINK_FOUND: Tone("#06628f", "#e1f1fa"),
    },
    series=("#4a4fcf", "#0e9482", "#c47f00"),
    accounts=("#4a4fcf", "#c45200"),
    crowd="#aab1bd",
)

DARK = Palette(
    dark=True,
    background="#15171c",
    sidebar="#101216",
    surface="#1e2128",
    surface_alt="#272b34",
    border="#323743",
    border_strong="#535a69",
    text="#e9ebf0",
    muted="#a2a9b7",
    disabled="#687080",
    accent="#9ba0ff",
    accent_hover="#b4b8ff",
    accent_soft="#2d3054",
    on_accent="#14152e",
    highlight="#6a5410",
    verdicts={
        Verdict.LINKED: Tone("#ff9a8d", "#3d2222"),
        Verdict.AT_RISK: Tone("#f3c65a", "#382f19"),
        Verdict.CANNOT_TELL: Tone("#b4bbc8", "#2c303a"),
        Verdict.NO_LINK_FOUND: Tone("#7cc7f0", "#17303f"),
    },
    series=("#9ba0ff", "#3fc9b3", "#f0b849"),
    accounts=("#9ba0ff", "#f5a04f"),
    crowd="#646c7c",
)

"""The parts of `linkaudit refit`, in the order that they need each other. Each gets one line here."""

PARTS = {
    "languages": "linkaudit.research.fit.languages:refit",
    "words": "linkaudit.research.fit.signals.frequencies:refit",
    "crowds": "linkaudit.research.fit.crowds.recipes:refit",
    "style": "linkaudit.research.fit.style.refit:refit",
    "profiles": "linkaudit.research.fit.profiles.refit:refit",
    "signals": "linkaudit.research.fit.signals.refit:refit",
    "facts": "linkaudit.research.fit.facts.refit:refit",
    "advice": "linkaudit.research.fit.advice.refit:refit",
}

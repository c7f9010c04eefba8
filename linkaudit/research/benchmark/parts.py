"""The parts of `linkaudit benchmark`. Each writes Markdown tables and figures, and gets one line here."""

PARTS = {
    "paper": "linkaudit.research.benchmark.paper.run:run",
    "style": "linkaudit.research.benchmark.style.run:run",
    "profiles": "linkaudit.research.benchmark.profiles.run:run",
    "signals": "linkaudit.research.benchmark.signals.run:run",
    "verdict": "linkaudit.research.benchmark.signals.verdicts:run",
    "facts": "linkaudit.research.benchmark.facts.run:run",
    "advice": "linkaudit.research.benchmark.advice.run:run",
    "speed": "linkaudit.research.benchmark.speed.run:run",
    "large": "linkaudit.research.benchmark.speed.large_audits:run",
    "scale": "linkaudit.research.benchmark.speed.scale:run",
}

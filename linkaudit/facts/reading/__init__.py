"""Reading one text for the facts that its writer states, with a grammar for each language."""

"""The model that identifies languages. It imports little, so that it can load while other modules do."""

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from linkaudit.support.threads import loaded_once


@loaded_once(1)
def language_identifier() -> LanguageIdentifier:
    """Return py3langid's model, which is loaded once."""
    return LanguageIdentifier.from_model_file(MODEL_FILE)

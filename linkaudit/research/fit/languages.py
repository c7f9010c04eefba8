"""Storing py3langid's model in the compact form that `extract.text.identifier` reads. No weight changes."""

from pathlib import Path

import numpy as np
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from linkaudit.extract.text.identifier import FILE, Identifier
from linkaudit.support.progress import Progress


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write the language identifier."""
    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    ngrams = np.array([int.from_bytes(ngram) for ngram in _ngrams(model)], np.uint64)
    order = ngrams.argsort()
    distinct = [np.unique(weights, return_inverse=True) for weights in model.nb_ptc[order].T]
    most = max(len(levels) for levels, _ in distinct)
    places = np.column_stack([of_language for _, of_language in distinct]).astype(np.uint16)
    path = out.joinpath(*FILE)
    path.parent.mkdir(parents=True, exist_ok=True)
    Identifier(
        np.array(model.nb_classes),
        model.nb_pc,
        ngrams[order],
        np.array([np.pad(levels, (0, most - len(levels))) for levels, _ in distinct]),
        np.packbits(places > 0, axis=1),
        places[places > 0],
    ).save(path)


def _ngrams(model: LanguageIdentifier) -> list[bytes]:
    """Return the n-gram of each feature: the shortest input for which the model's automaton reports it."""
    inputs, states = {0: b""}, [0]
    for state in states:
        first = 256 * model.tk_row[state]
        for byte, following in enumerate(model.tk_nextmove[first : first + 256]):
            if following not in inputs:
                inputs[following] = inputs[state] + bytes([byte])
                states.append(following)
    of_feature = {model.tk_output[state]: inputs[state] for state in reversed(states)}
    return [of_feature[feature] for feature in range(len(model.nb_ptc))]

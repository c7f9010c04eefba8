"""Recognising one picture after resizing, recompression, mild cropping or mirroring.

The middle of one picture is correlated with many windows of the other, coarsely. The best window is then
adjusted and checked in finer detail. Resampling a window is a product of three matrices, one an axis.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from linkaudit.model.account import Profile
from linkaudit.support.images import open_image

PictureKind = Literal["avatar", "banner"]
Grey: TypeAlias = NDArray[np.float32]
Span: TypeAlias = tuple[float, float]  # a window's centre and size along one axis, as shares of the picture

SAME_PICTURE = 0.7

_SIDE = 96
_COARSE = 12
_FINE = 24
_MIDDLE: Span = (0.5, 0.7)  # inside the circle to which avatars are cut
# Where that middle lies in the original of a copy that has lost up to a quarter of its width or height.
_SPANS = tuple(
    (0.5 + 0.03 * step, _MIDDLE[1] * kept)
    for kept, steps in ((1.08, 1), (1.0, 2), (0.93, 2), (0.86, 3), (0.8, 3), (0.74, 4), (0.68, 2))
    for step in range(-steps, steps + 1)
)
_WORTH_A_CLOSER_LOOK = 0.55
_BEYOND_DOUBT = 0.88
_COLOUR_WEIGHT = 0.4
_FAINTEST_DETAIL = 0.35  # grey levels
_FLAT_TONE = 8  # grey levels


@dataclass(frozen=True, eq=False)
class Picture:
    """A picture, shrunk to a small square."""

    grey: Grey
    colour: Grey  # 2 x side x side: how blue and how red

    @cached_property
    def windows(self) -> Grey:
        """The coarse detail of each window in which a cropped copy's middle may lie."""
        return _unit(_details(self.grey, _SPANS, _SPANS, _COARSE))

    @cached_property
    def middles(self) -> tuple[Grey, Grey]:
        """The coarse and the fine detail of its middle, each as it is and mirrored."""
        coarse, fine = (
            np.vstack(
                [_details(grey, (_MIDDLE,), (_MIDDLE,), cells) for grey in (self.grey, self.grey[:, ::-1])]
            )
            for cells in (_COARSE, _FINE)
        )
        return _unit(coarse), fine


def read_pictures(profile: Profile) -> dict[PictureKind, Picture]:
    """Return the profile's avatar and banner, but for those that are missing, damaged, blank or a default."""
    files: dict[PictureKind, bytes | None] = {"avatar": profile.avatar, "banner": profile.banner}
    images = {kind: open_image(data) for kind, data in files.items() if data}
    return {kind: picture for kind, image in images.items() if image and (picture := read_picture(image))}


def picture_fingerprints(profile: Profile) -> dict[PictureKind, str]:
    """Return the fingerprints of the profile's picture files, where the export gives them."""
    known: dict[PictureKind, str | None] = {
        "avatar": profile.avatar_fingerprint,
        "banner": profile.banner_fingerprint,
    }
    return {kind: fingerprint for kind, fingerprint in known.items() if fingerprint}


def read_picture(image: Image.Image) -> Picture | None:
    """Return a picture in the form that is compared; None for a blank or default one."""
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    elif image.mode == "I;16":  # Pillow would clip these to white
        image = image.point(lambda level: level / 257)
    small = image.convert("RGB").resize((_SIDE, _SIDE), Image.Resampling.BILINEAR, reducing_gap=2)
    channels = np.asarray(small.convert("YCbCr"), np.float32).transpose(2, 0, 1).copy()
    return None if _is_blank(channels[0]) or _is_default(channels[0]) else Picture(channels[0], channels[1:])


def picture_similarity(a: Picture, b: Picture) -> float:
    """Return the correlation of the best-fitting windows, from 0 to 1 and the same either way round."""
    return min(1.0, max(_found_in(a, b), _found_in(b, a), 0.0))


def _found_in(copy: Picture, original: Picture) -> float:
    coarse, fine = copy.middles
    scores = original.windows @ coarse.T
    window, mirrored = divmod(int(scores.argmax()), 2)
    spans = [_SPANS[index] for index in divmod(window, len(_SPANS))]
    if scores.max() < _WORTH_A_CLOSER_LOOK:
        return 0.0
    for step in (0.012, 0.005):
        rows, columns = (
            tuple((centre + i * step, size + 1.5 * j * step) for i in (-1, 0, 1) for j in (-1, 0, 1))
            for centre, size in spans
        )
        windows = _details(original.grey, rows, columns, _FINE)
        window = int((_unit(windows) @ fine[mirrored]).argmax())
        spans = [rows[window // len(columns)], columns[window % len(columns)]]
    # Changes down and across must both agree, or any two fences or horizons would match.
    both = np.stack([windows[window], fine[mirrored]]).reshape(2, _FINE, _FINE)
    shapes = min(float(np.dot(*_evened(np.diff(both, axis=axis).reshape(2, -1)))) for axis in (1, 2))
    colours = np.stack(
        [
            _colours(original.colour, *spans),
            _colours(copy.colour[:, :, :: -1 if mirrored else 1], _MIDDLE, _MIDDLE),
        ]
    )
    # Colour settles doubtful cases only, since a filter changes it and leaves the picture the same.
    if shapes >= _BEYOND_DOUBT or colours.std(axis=1).min() < _FAINTEST_DETAIL:
        return shapes
    return (1 - _COLOUR_WEIGHT) * shapes + _COLOUR_WEIGHT * float(np.dot(*_unit(colours)))


def _colours(colour: Grey, rows: Span, columns: Span) -> Grey:
    return np.concatenate([_details(channel, (rows,), (columns,), _COARSE)[0] for channel in colour])


def _is_blank(grey: Grey) -> bool:
    """One colour or a smooth gradient."""
    return bool(_details(grey, (_MIDDLE,), (_MIDDLE,), _FINE).std() < _FAINTEST_DETAIL)


def _is_default(grey: Grey) -> bool:
    """A symmetric shape in one flat tone on another, as a silhouette, an egg or an identicon is."""
    flat = np.abs(grey - np.median(grey)) < _FLAT_TONE
    if not flat.all():
        flat |= np.abs(grey - np.median(grey[~flat])) < _FLAT_TONE
    return bool(flat.mean() > 0.8 and np.abs(grey - grey[:, ::-1]).mean() < 0.15 * grey.std())


def _details(grey: Grey, rows: tuple[Span, ...], columns: tuple[Span, ...], cells: int) -> Grey:
    """Every window as a row of cells x cells values, each less the blur of its neighbours."""
    down, across = _samplers(rows, cells), _samplers(columns, cells)
    centred = grey - grey.mean()
    left = np.hstack([down[0] @ centred, -down[1] @ centred])
    details = (left @ np.hstack(list(across)).T).reshape(len(rows), cells, len(columns), cells)
    return details.swapaxes(1, 2).reshape(-1, cells * cells)


def _samplers(spans: tuple[Span, ...], cells: int) -> Grey:
    """Sharp and blurred weights of each pixel in each cell: 2 x (spans x cells) x pixels."""
    centre, size = np.array(spans, np.float32).T[:, :, None, None]
    offsets = (_centres(_SIDE) + 0.5 - centre) / size - _centres(cells)[:, None]
    weights = np.maximum(
        1 - np.abs(offsets * cells) / np.array([1.2, 2.6], np.float32).reshape(2, 1, 1, 1), 0
    )
    return (weights / weights.sum(axis=-1, keepdims=True)).reshape(2, -1, _SIDE)


@cache
def _centres(count: int) -> Grey:
    return ((np.arange(count) + 0.5) / count - 0.5).astype(np.float32)


def _unit(rows: Grey) -> Grey:
    return rows / np.sqrt(np.einsum("ij,ij->i", rows, rows) + 1e-6)[:, None]


def _evened(rows: Grey) -> Grey:
    """Faint detail counts like strong, so that one shared outline is not enough."""
    typical = np.abs(rows).mean(axis=1, keepdims=True) / 2 + _FAINTEST_DETAIL
    return _unit(rows / (np.abs(rows) + typical))

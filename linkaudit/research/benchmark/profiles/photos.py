"""Measuring picture matching on the photographs that ship inside scikit-image and scikit-learn."""

import io
from collections.abc import Callable, Iterator, Mapping
from importlib.resources import files
from itertools import combinations, product

import numpy as np
from PIL import Image, ImageOps

from linkaudit.extract.pictures import SAME_PICTURE, Picture, picture_similarity, read_picture
from linkaudit.support.images import open_image
from linkaudit.support.progress import Progress

_PHOTOS = {
    "skimage": (
        *(f"data/{name}.png" for name in ("astronaut", "brick", "camera", "chelsea", "coffee", "coins")),
        *(f"data/{name}.png" for name in ("grass", "gravel", "ihc", "moon", "motorcycle_left", "page")),
        *(f"data/{name}.jpg" for name in ("hubble_deep_field", "retina", "rocket")),
    ),
    "sklearn": ("datasets/images/china.jpg", "datasets/images/flower.jpg"),
}
_FACES = 100
_MOST_CUT = 0.1  # from each of the four sides

Alteration = Callable[[Image.Image, np.random.Generator], Image.Image]


def _resized(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    width = int(rng.integers(64, 400))
    return image.resize((width, round(width * image.height / image.width)))


def _recompressed(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=int(rng.integers(30, 80)))
    return Image.open(file)


def _cropped(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    left, top, right, bottom = (rng.uniform(0, _MOST_CUT, 4) * (image.size * 2)).round()
    return image.crop((left, top, image.width - right, image.height - bottom))


def _mirrored(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    return ImageOps.mirror(image)


def _all_four(image: Image.Image, rng: np.random.Generator) -> Image.Image:
    for alter in (_cropped, _mirrored, _resized, _recompressed):
        image = alter(image, rng)
    return image


ALTERATIONS: Mapping[str, Alteration] = {
    "resized to a width of 64 to 400 pixels": _resized,
    "recompressed at JPEG quality 30 to 80": _recompressed,
    "cropped by up to 10% on each side": _cropped,
    "mirrored": _mirrored,
    "all four": _all_four,
}


def originals() -> Iterator[Image.Image]:
    """Yield each photograph whole and in quarters, then small aligned faces, which are most alike."""
    for package, names in _PHOTOS.items():
        for name in names:
            photo = Image.open(io.BytesIO((files(package) / name).read_bytes())).convert("RGB")
            width, height = photo.width // 2, photo.height // 2
            yield photo
            for left, top in product((0, width), (0, height)):
                yield photo.crop((left, top, left + width, top + height))
    for face in np.load(io.BytesIO((files("skimage") / "data/lfw_subset.npy").read_bytes()))[:_FACES]:
        yield Image.fromarray((face * 255).astype(np.uint8)).resize((200, 200)).convert("RGB")


def photo_rows(seed: int, progress: Progress) -> list[tuple[str, int, float]]:
    """Return, for each kind of pair, how many there are and the share that matched."""
    rng = np.random.default_rng(seed)
    images = list(originals())
    pictures = [_as_uploaded(image) for image in images]
    outcomes = {
        f"Copy, {name}": [
            _match(picture, _as_uploaded(alter(image, rng)))
            for (image, picture), _ in part.each(list(zip(images, pictures, strict=True)))
        ]
        for (name, alter), part in progress.part(0, 0.5).each(list(ALTERATIONS.items()))
    }
    unrelated = progress.part(0.5, 1).each(list(combinations(pictures, 2)))
    outcomes["Unrelated pictures"] = [_match(a, b) for (a, b), _ in unrelated]
    return [(name, len(matched), float(np.mean(matched))) for name, matched in outcomes.items()]


def _as_uploaded(image: Image.Image) -> Picture | None:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90)
    opened = open_image(file.getvalue())
    return read_picture(opened) if opened else None


def _match(a: Picture | None, b: Picture | None) -> bool:
    return a is not None and b is not None and picture_similarity(a, b) >= SAME_PICTURE

"""Opening the pictures in an export, which are untrusted bytes."""

import io
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, ImageOps

from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# Above any avatar or banner that a platform keeps, and 100 MB once decoded.
MAX_PIXELS = 25_000_000
# What the platforms export. Pillow's other readers include one that starts Ghostscript.
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF")


class ImageTooLargeError(LinkAuditError):
    """A picture has too many pixels to be decoded safely."""

    def __init__(self) -> None:
        template = N_("A picture has more than {limit:,} pixels. Shrink it or take it out of the export.")
        super().__init__(Message("image_too_large", template, limit=MAX_PIXELS))


def open_image(data: bytes, *, rough: bool = False) -> Image.Image | None:
    """Return the picture, upright, or None if it is damaged or none. Size is checked before decoding.

    With `rough`, a JPEG comes small and grey, which is quicker and enough to tell that it is whole.
    """
    try:
        # Pillow warns of odd metadata, and of sizes that are refused here anyway.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise ImageTooLargeError
            if rough:
                image.draft("L", (1, 1))
            image.load()
            # Damaged metadata fails in many ways, and leaves the picture itself usable.
            with suppress(Exception):
                ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError as error:
        raise ImageTooLargeError from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        return None
    return image


def gps_position(data: bytes) -> tuple[float, float] | None:
    """Return the latitude and longitude in a picture's metadata, or None. A JPEG's start is enough."""
    # Damaged metadata fails in many ways.
    with warnings.catch_warnings(action="ignore"), suppress(Exception):
        if data.startswith(b"\xff\xd8"):
            exif = Image.Exif()
            exif.load(data[data.index(b"Exif\0\0") :])
        else:
            exif = Image.open(io.BytesIO(data), formats=_FORMATS).getexif()
        gps, tags = exif.get_ifd(ExifTags.IFD.GPSInfo), ExifTags.GPS
        latitude = _degrees(gps[tags.GPSLatitude], gps.get(tags.GPSLatitudeRef) == "S")
        longitude = _degrees(gps[tags.GPSLongitude], gps.get(tags.GPSLongitudeRef) == "W")
        # Cameras without a fix write 0, 0.
        if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude, longitude) != (0, 0):
            return latitude, longitude
    return None


def _degrees(parts: tuple[float, ...], is_negative: bool) -> float:
    degrees = sum(float(part) / 60**place for place, part in enumerate(parts))
    return -degrees if is_negative else degrees

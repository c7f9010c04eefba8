import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from linkaudit.support.images import ImageTooLargeError, open_image
from tests.profiles.people import drawing, encoded

SMALL = drawing(1, (40, 30))
FORMATS = ["JPEG", "PNG", "GIF", "WEBP"]


@pytest.mark.parametrize("format", FORMATS)
def test_a_picture_opens_even_when_padded_as_x_pads_it(format):
    assert open_image(encoded(SMALL, format) + b" " * 5000).size == (40, 30)


def test_a_picture_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert open_image(encoded(SMALL, "JPEG", exif=exif)).size == (30, 40)


def test_damaged_metadata_does_not_lose_the_picture():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "abc"})
    text_as_resolution = exif.tobytes().replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02")
    assert open_image(encoded(SMALL, "JPEG", exif=text_as_resolution)).size == (30, 40)


@pytest.mark.parametrize(
    "data",
    [b"", b"text", encoded(SMALL)[:200], encoded(SMALL, "EPS")],
    ids=["empty", "text", "cut", "PostScript"],
)
def test_anything_else_is_no_picture(data):
    assert open_image(data) is None


@pytest.mark.parametrize("side", [5001, 14_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    header = encoded(SMALL, "JPEG").replace(b"\x00\x1e\x00\x28", side.to_bytes(2) * 2, 1)
    with pytest.raises(ImageTooLargeError, match="25,000,000 pixels"):
        open_image(header)


@given(st.sampled_from(FORMATS), st.integers(0, 400), st.binary(min_size=1, max_size=8))
def test_damage_gives_a_usable_picture_or_none_or_a_refusal(format, start, junk):
    data = encoded(SMALL, format)
    try:
        image = open_image(data[:start] + junk + data[start + len(junk) :])
    except ImageTooLargeError:
        return
    assert image is None or image.convert("RGB").size == image.size

"""Invented accounts and drawn pictures for the profile tests."""

import io

import numpy as np
from PIL import Image, ImageDraw

from linkaudit.model.account import Account, Profile, post_table
from linkaudit.profiles.check import check_profiles

_EMPTY = post_table()


def account(name=None, handle=None, *, platform="x", **fields):
    return Account(platform, Profile(name=name, screen_name=handle, **fields), _EMPTY, _EMPTY, _EMPTY)


def unlike(first=None, second=None, network_size=None):
    """The check of two accounts whose names and handles have nothing in common."""
    a = account("Marta Lindqvist", "martalq", **(first or {}))
    return check_profiles(a, account("Harbour Fox", "dusk_owl", **(second or {})), network_size)


def encoded(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def drawing(seed, size=(400, 400)):
    rng = np.random.default_rng(seed)
    image = Image.fromarray(rng.integers(0, 256, (7, 7, 3), dtype=np.uint8)).resize(size)
    for _ in range(10):
        corner = rng.random(2) * size
        box = [*corner, *(corner + rng.uniform(0.1, 0.3, 2) * size)]
        ImageDraw.Draw(image).ellipse(box, fill=tuple(rng.integers(0, 256, 3)))
    return image


def silhouette():
    image = Image.new("RGB", (400, 400), "#ccd6dd")
    ImageDraw.Draw(image).ellipse((135, 80, 265, 225), fill="#657786")
    ImageDraw.Draw(image).ellipse((80, 250, 320, 480), fill="#657786")
    return image

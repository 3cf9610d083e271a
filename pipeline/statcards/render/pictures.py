"""Logos and photographs. Each is decoded and saved again, so only its pixels reach a page."""

from __future__ import annotations

import warnings
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from statcards.render.colors import WHITE

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
MOST_MEGABYTES, MOST_MEGAPIXELS = 30, 64
LONGEST_KEPT_SIDE = 900  # pixels: three inches at 300 to the inch
PIXELS_TO_A_POINT = 6
NEARLY_WHITE = 205  # of 255, in lightness
# What a press makes of full cyan, magenta and yellow and their overprints, cyan changing fastest.
PRESS_INKS = ("ffffff", "00aeef", "ec008c", "2e3192", "fff200", "00a651", "ed1c24", "363639")
PRESS_BLACK = "#231f20"


class PictureError(Exception):
    """Its arguments are what is wrong, and the remedy."""


class Encoded(NamedTuple):
    data: bytes
    kind: str  # png or jpeg
    size: tuple[int, int]  # in pixels
    digest: str


def read_picture(path: Path, if_missing: str = "Check its name and its folder.") -> bytes:
    try:
        if not path.is_file():
            raise PictureError("There is no such picture.", if_missing)
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise PictureError(f"The picture is over {MOST_MEGABYTES} MB.", "Save a smaller copy.")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise PictureError("The picture cannot be opened.", "Check its name.") from error


def kept(data: bytes, is_logo: bool) -> tuple[bytes, str]:
    """The copy that a set keeps, and its suffix. It says nothing of camera, time or place."""
    picture = _decoded(data, LONGEST_KEPT_SIDE)
    data, kind, *_ = _encoded(picture if is_logo else _on(picture, WHITE), is_logo)
    return data, ".png" if kind == "png" else ".jpg"


@lru_cache(maxsize=128)
def fitted(data: bytes, width: float, height: float, is_logo: bool, ground: str = WHITE) -> Encoded:
    """For a place of this many points. A logo is shown whole, and a photograph fills it."""
    from PIL import ImageOps

    size = max(1, round(width * PIXELS_TO_A_POINT)), max(1, round(height * PIXELS_TO_A_POINT))
    picture = _on(_decoded(data, min(LONGEST_KEPT_SIDE, 3 * max(size))), ground)
    if is_logo:
        picture.thumbnail(size)
    else:
        picture = ImageOps.fit(picture, size, centering=(0.5, 0.25))  # a face is near the top
    return _encoded(picture, is_logo)


@lru_cache(maxsize=128)
def is_lost_on_white(data: bytes) -> bool:
    """Whether it is cut out of a clear ground, and most of its outline is nearly white."""
    from PIL import ImageChops, ImageFilter

    picture = _decoded(data, 200)
    shape = picture.getchannel("A").point(lambda level: 255 if level > 127 else 0)
    outline = ImageChops.subtract(shape, shape.filter(ImageFilter.MinFilter(3)))
    lightness = picture.convert("L").histogram(outline)
    return sum(lightness[NEARLY_WHITE:]) > sum(lightness) / 2


def pixels(data: bytes) -> bytes:
    """Rows of red, green and blue."""
    return _decoded(data, LONGEST_KEPT_SIDE).convert("RGB").tobytes()


def _decoded(data: bytes, longest: int) -> Image:
    """Upright, in sRGB with transparency, and no larger than `longest`."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            picture.draft("RGB", (longest, longest))
            if picture.mode == "I;16":
                picture = picture.point(lambda level: level / 256)
            picture = _in_srgb(ImageOps.exif_transpose(picture))
    except Image.DecompressionBombError as error:
        message = f"The picture has over {MOST_MEGAPIXELS} million pixels."
        raise PictureError(message, "Save a smaller copy.") from error
    except Exception as error:  # a damaged file can raise almost anything in a decoder
        message = "This is not a PNG, JPEG, GIF, WebP or BMP picture, or it is damaged."
        raise PictureError(message, "Open it and save it as PNG or JPEG.") from error
    picture.thumbnail((longest, longest))
    picture.info.clear()
    return picture


def _in_srgb(picture: Image) -> Image:
    """By its colour profile, if it has a sound one."""
    from PIL import ImageCms

    shown = _as_printed(picture) if picture.mode == "CMYK" else picture.convert("RGBA")
    if profile := picture.info.get("icc_profile"):
        mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(picture.mode, "RGB")
        profiles = BytesIO(profile), ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):
            if exact := ImageCms.profileToProfile(
                picture.convert(mode), *profiles, outputMode="RGB"
            ):
                exact.putalpha(shown.getchannel("A"))
                return exact
    return shown


def _as_printed(inks: Image) -> Image:
    """CMYK with no profile, by Neugebauer's model. Inks taken as ideal would make navy bright."""
    from PIL import Image, ImageFilter

    *colored, black = inks.split()
    corners = [part / 255 for each in PRESS_INKS for part in bytes.fromhex(each)]
    printed = Image.merge("RGB", colored).filter(ImageFilter.Color3DLUT(2, corners))
    printed.paste(PRESS_BLACK, mask=black)
    return printed.convert("RGBA")


def _on(picture: Image, ground: str) -> Image:
    from PIL import Image

    plain = Image.new("RGB", picture.size, ground)
    plain.paste(picture, mask=picture)
    return plain


def _encoded(picture: Image, is_logo: bool) -> Encoded:
    saved, kind = BytesIO(), "png" if is_logo else "jpeg"
    picture.save(saved, kind, quality=88)
    return Encoded(saved.getvalue(), kind, picture.size, sha256(saved.getvalue()).hexdigest()[:16])

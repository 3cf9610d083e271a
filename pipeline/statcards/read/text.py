"""A file's bytes, and the text they hold, whichever program saved it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import charset_normalizer

from statcards.problems import InputError, Problem, Report

MEGABYTE = 1024 * 1024
LARGEST_FILE = 100 * MEGABYTE

# Unicode, and what Excel saves as "CSV" in each part of the world.
_UNICODE = ("utf_8", "utf_16")
_REGIONAL = {
    "cp1252": "Western European Windows",
    "cp1251": "Cyrillic Windows",
    "cp932": "Japanese",
    "euc_kr": "Korean",
    "gb2312": "Simplified Chinese",
    "big5": "Traditional Chinese",
}
_CELL_BEYOND_ASCII = re.compile(r'[^,;|"\t\r\n]{0,30}[^\x00-\x7f\xa0][^,;|"\t\r\n]{0,30}')
# Fixed-width exports leave a few zero bytes; pictures and programs have many more.
_STRAY_ZEROS = 0.002
_SAVE_AS_UTF8 = 'save it again as UTF-8 text (in Excel, "CSV UTF-8").'


def read_bytes(path: Path) -> bytes:
    """All of a file, or an InputError that says why it cannot be had."""

    def refuse(code: str, message: str, remedy: str) -> InputError:
        return InputError(Problem(code, message, remedy, file=str(path)))

    try:
        if path.is_dir():
            raise refuse("not-a-file", "This is a folder.", "Name a file inside it.")
        with path.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise refuse("missing-file", "There is no such file.", "Check its name.") from None
    except OSError as error:
        raise refuse(
            "unreadable-file",
            f"The file cannot be read ({error.strerror}).",
            "Close it in other programs, and check that you may open it.",
        ) from None
    if len(data) > LARGEST_FILE:
        raise refuse(
            "too-large",
            f"The file is larger than the limit of {LARGEST_FILE // MEGABYTE} MB.",
            "Check that it is the right file, or save only the part you need.",
        )
    return data


def decode(data: bytes, file: str, report: Report | None = None) -> str:
    """The text, without a byte-order mark. Line ends are left as they are."""
    # A table looks like a mess to the library, so no reading is ruled out for its looks.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=[*_UNICODE, *_REGIONAL], threshold=100, preemptive_behaviour=False
    )
    # They come best first, but bytes are hardly ever sound Unicode by chance.
    best = min(readings, key=lambda reading: reading.encoding not in _UNICODE, default=None)
    # Old programs end a file with Ctrl-Z or pad it; joined files have marks in the middle.
    text = str(best).rstrip("\x00\x1a").replace("\ufeff", "")
    if best is None or text.count("\x00") > _STRAY_ZEROS * len(text) + 1:
        message = "This is not a text file, or its text is in a form that cannot be read."
        raise InputError(Problem("not-text", message, f"If it is text, {_SAVE_AS_UTF8}", file))
    if report and best.encoding in _REGIONAL and (cell := _CELL_BEYOND_ASCII.search(text)):
        report.remark(
            f"{file} was read as {_REGIONAL[best.encoding]} text ({best.encoding}), which gives "
            f'"{tidy(cell[0])}". If that is wrong, {_SAVE_AS_UTF8}'
        )
    return text.replace("\x00", "")


# Controls other than white space, soft hyphens, and marks of width or direction.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]"
)
# Plain accented letters, as in Núñez, need no mending, and nor do Japanese, Chinese and Korean.
_UNUSUAL = re.compile(r"[^ -~ÀÁÄ-ÿぁ-ゖァ-ー一-鿿가-힣]|[\\<]|&#?\w+;")
# How Python, JSON and R write a character or a byte that they cannot encode.
_ESCAPED = re.compile(
    r"\\x([89a-f][0-9a-f])|<([89a-f][0-9a-f])>"
    r"|(?:\\u(?![a-f]{4})|<U\+)((?!d[89a-f])[0-9a-f]{4})>?|\\(?=')",
    re.IGNORECASE,
)
FOOTNOTE_SIGNS = "†‡§⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉ"
_ENDS_OF_FOOTNOTES = frozenset(f"]{FOOTNOTE_SIGNS}")
_FOOTNOTES = re.compile(
    r"(?<=\S)(\[[A-Z]\]| ?\[([a-z]{1,2}|((?i:note|nb|fn|n) ?)?\d{1,3})\]"
    rf"| ?[{FOOTNOTE_SIGNS}]){{1,9}}$"
)


@lru_cache(maxsize=8192)
def tidy(cell: str) -> str:
    """A cell as it was meant: single plain spaces, nothing invisible, and "AcuÃ±a" mended."""
    if cell.isdigit() and cell.isascii():
        return cell
    if _UNUSUAL.search(cell):
        import ftfy

        mended = ftfy.fix_text(
            _ESCAPED.sub(_unescaped, cell),
            unescape_html=True,
            uncurl_quotes=False,
            fix_character_width=False,
        )
        cell = _INVISIBLE.sub("", mended)
    return " ".join(cell.split())


def unmarked(cell: str) -> str:
    """As `tidy`, and Owls[a], Owls¹ and Owls† are the Owls. "Owls [B]" may be their second team."""
    return _FOOTNOTES.sub("", cell) if (cell := tidy(cell))[-1:] in _ENDS_OF_FOOTNOTES else cell


def are_tidy(cells: Iterable[str]) -> bool:
    """One look at a whole column, which spares most of them a look at each cell."""
    text = f"|{'|'.join(cells)}|"
    return not (_UNUSUAL.search(text) or any(each in text for each in ("  ", " |", "| ", "]")))


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found[found.lastindex], 16)) if found.lastindex else ""

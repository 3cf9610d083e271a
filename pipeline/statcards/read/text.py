"""A file's bytes, and the text they hold, whichever program saved it."""

from __future__ import annotations

import codecs
import html
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from statcards.problems import InputError, Problem

MEGABYTE = 1024 * 1024
LARGEST_FILE = 100 * MEGABYTE

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Excel's "CSV" on Windows, "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_LEGACY = ("cp1252", "mac_roman", "cp850")
# Excel's "CSV" in Japan, Korea, China and Taiwan.
_EASTERN = ("cp932", "cp949", "gb18030", "big5")
_EASTERN_WORD = re.compile("(?<![a-z])[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]{2,}(?![a-z])")
_COMMON_LETTERS = frozenset("áéíóúñü")
_OTHER_LETTERS = frozenset("àâãäåæçèêëìîïòôõöøùûýßšž")
_PUNCTUATION = frozenset("–—‘’“”…°½¼¾×·•†‡©®")
_SAMPLE = 2000
# Fixed-width exports leave a few zero bytes; pictures and programs have many more.
_STRAY_ZEROS = 0.002
_SAVE_AS_UTF8 = 'Save it again as UTF-8 text (in Excel, "CSV UTF-8").'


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


def decode(data: bytes, file: str) -> str:
    """The text, without a byte-order mark. Line ends are left as they are."""
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        message = "The file is cut short, or its text was saved in a form that cannot be read."
        raise InputError(Problem("unknown-encoding", message, _SAVE_AS_UTF8, file=file)) from None
    # Old programs end a file with Ctrl-Z or pad it; joined files have marks in the middle.
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    if text.count("\x00") > _STRAY_ZEROS * len(text) + 1:
        raise InputError(Problem("not-text", "This is not a text file.", _SAVE_AS_UTF8, file=file))
    return text.replace("\x00", "")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    start = data[:_SAMPLE]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_legacy(data.removeprefix(codecs.BOM_UTF8))


def _decode_legacy(data: bytes) -> str:
    """Lines that are good UTF-8 stay so: a file may have been added to in another program."""
    lines = data.splitlines(keepends=True)
    foreign = [line for line in lines if not _is_utf8(line)]
    sample = b"".join(foreign[:_SAMPLE])[:MEGABYTE]
    encoding = _eastern_encoding(sample) or _western_encoding(sample)
    return "".join(line.decode("utf-8" if _is_utf8(line) else encoding) for line in lines)


def _eastern_encoding(sample: bytes) -> str | None:
    """The library tells these apart well, but not the Western ones in a file of few accents."""
    if not any(_is_eastern(sample.decode(name, "replace")) for name in _EASTERN):
        return None
    import chardet

    name = chardet.detect(sample)["encoding"]
    return name if name and _is_eastern(sample.decode(name, "replace")) else None


def _is_eastern(text: str) -> bool:
    """Most of what is not ASCII makes words. A misread accent stands alone, inside a name."""
    return 2 * sum(map(len, _EASTERN_WORD.findall(text))) > len(re.findall(r"[^\x00-\x7f]", text))


def _western_encoding(sample: bytes) -> str:
    # Runs of such bytes are a script, such as Cyrillic, that these encodings lack.
    in_runs = sum(map(len, re.findall(rb"[\x80-\x9f\xa1-\xff]{3,}", sample)))
    if in_runs * 3 > len(re.findall(rb"[\x80-\xff]", sample)):
        raise UnicodeDecodeError(_LEGACY[0], sample, 0, 1, "not a Western encoding")
    return max(_LEGACY, key=lambda name: _plausibility(sample.decode(name, "replace")))


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _plausibility(text: str) -> int:
    """How much the characters beyond ASCII look like those of names and typed text."""
    padded = f" {text} "
    return sum(
        _fit(*padded[found.start() - 1 : found.end() + 1])
        for found in re.finditer(r"[^\x00-\x7f]", padded)
    )


def _fit(before: str, character: str, after: str) -> int:
    if character == "\ufffd":
        return -20
    if character == "\xa0":
        return 1 if before.islower() and after.islower() else 4
    if character == "’" and after == "s" and before.isalpha():
        return 3
    if character in _PUNCTUATION:
        if before.isalpha() and after.islower():
            return -2
        return 3 if character in "’–—“”" and not (before.islower() and character in "–—") else 1
    small = character.lower()
    if small not in _COMMON_LETTERS and small not in _OTHER_LETTERS:
        return -3
    if not (before.isalpha() or after.isalpha()):
        return -1
    if character.isupper():
        misplaced = before.islower() or (before.isupper() and after.islower())
    else:
        misplaced = after.isupper() or (not before.isalpha() and before.isascii())
    return -2 if misplaced else 4 if small in _COMMON_LETTERS else 2


# Colour codes, controls other than white space, soft hyphens, and marks of width or direction.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad"
    r"\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_UNUSUAL = re.compile(r"[^ -~]|[\\<&]")
_UTF8_READ_AS_LEGACY = (("cp1252", "[ÂÃÄÅâ]"), ("latin-1", "[ÂÃÄÅâ]"), ("mac_roman", "[√¬‚]"))
# How scripts write what they cannot encode: Python's bytes, JSON, R, and web pages.
_ESCAPED = re.compile(
    r"(?P<bytes>(?:\\x[89a-f][0-9a-f]|<[89a-f][0-9a-f]>)+)|&(?:#x?[0-9a-f]{2,5}|[a-z]{3,6});"
    r"|(?:\\u(?![a-f]{4})|<U\+)(?P<code>(?!d[89a-f])[0-9a-f]{4})>?|\\(?=')",
    re.IGNORECASE,
)


@lru_cache(maxsize=8192)
def tidy(cell: str) -> str:
    """A cell as it looks: single plain spaces, nothing invisible, accents in one piece."""
    if _UNUSUAL.search(cell):
        cell = _unscramble(_ESCAPED.sub(_unescape, cell))
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    return " ".join(cell.split())


def _unescape(found: re.Match[str]) -> str:
    if found["bytes"]:
        data = bytes.fromhex(re.sub(r"[\\xX<>]", "", found["bytes"]))
        return data.decode("utf-8" if _is_utf8(data) else "latin-1")
    if found["code"]:
        return chr(int(found["code"], 16))
    return html.unescape(found[0]).removeprefix("\\")


def _unscramble(cell: str) -> str:
    """Excel opens UTF-8 as if it were not, and then saves "AcuÃ±a" for good."""
    for encoding, telltale in _UTF8_READ_AS_LEGACY:
        if re.search(telltale, cell):
            try:
                return cell.encode(encoding).decode("utf-8")
            except UnicodeError:
                continue
    return cell

"""Comparing people's names the way a person would, and grouping and listing things."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")
Key = TypeVar("Key")
SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "iv"})
# Letters that Unicode does not split into a base letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "đ": "d", "ł": "l", "æ": "ae", "œ": "oe", "ı": "i"})
_UNSPOKEN = re.compile("[.'’ʼ`\u200c\u200d]")
_ACCENTS = re.compile("[\u0300-\u0345]")
# Letters in lower case and digits, with a space for all else.
_ASCII_WORDS = re.sub(rb"[^a-z0-9]", b" ", bytes(range(256)).lower())
# What makes another team of A, as in A+ and A-, and what parts two numbers, as in Group 1.2.
_TELLING_SIGN = re.compile(r"\+|^-|[-−–]$|(?<=\d)[-./ ](?=\d)")
# Line breaks, and all that could steer a terminal, turn text round or break a workbook.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def plain(text: object) -> str:
    """Users' text on one line, with a space for each control character."""
    return _CONTROLS.sub(" ", str(text))


def words(name: str) -> tuple[str, ...]:
    """The words of a name without case, accents or punctuation: "J.D. O'Neil" is (jd, oneil)."""
    latin = name if name.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", name))
    if latin.isascii():  # as most are
        return tuple(latin.encode().translate(_ASCII_WORDS, b".'`").decode().split())
    return _words_in_any_script(name)


@lru_cache(maxsize=65536)
def _words_in_any_script(name: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    spaced = (c if is_in_a_word(c) else " " for c in _UNSPOKEN.sub("", without_accents(letters)))
    return tuple("".join(spaced).split())


def without_accents(letters: str) -> str:
    """People leave off these marks at will. Those of India, Thailand and Japan are spelling."""
    return "".join(c for c in letters if not (unicodedata.combining(c) and c < "\u0900"))


def is_in_a_word(character: str) -> bool:
    is_mark = unicodedata.category(character) in ("Mn", "Mc") and "\u0900" <= character < "\ufe00"
    return character.isalnum() or is_mark


def fold(name: str) -> str:
    """A key under which spellings of one name meet: "J. D. Martínez" and "JD Martinez"."""
    return "".join(words(name))


@lru_cache(maxsize=4096)
def fold_or_keep(name: str) -> str:
    """As `fold`, but names that differ by a sign stay apart, as do those of signs alone."""
    signs = "".join("+" if sign == "+" else "-" for sign in _TELLING_SIGN.findall(name.strip()))
    return fold(name) + signs if fold(name) else name


def fold_without_suffix(name: str) -> str:
    """As `fold`, and without "Jr.", which some sources print and others leave off."""
    parts = words(name)
    return "".join(parts[:-1] if len(parts) > 1 and parts[-1] in SUFFIXES else parts)


def name_key(name: str) -> str:
    return fold_without_suffix(name) or name


def surname(name: str) -> str:
    return next((word for word in reversed(words(name)) if word not in SUFFIXES), name)


def slug(name: str) -> str:
    """A name made fit for an id or a file name. Empty if it holds no letter or digit."""
    return "-".join(words(name))


def near_names(wanted: str, known: Iterable[str], most: int = 5) -> list[str]:
    """The known names that someone who typed `wanted` may have meant, best first."""
    names_by_key: dict[str, list[str]] = {}
    for name in dict.fromkeys(known):
        for key in dict.fromkeys((fold(name), *words(name))):
            names_by_key.setdefault(key, []).append(name)
    keys = [
        key
        for typed in dict.fromkeys((fold(wanted), *words(wanted)[-1:]))
        for key in difflib.get_close_matches(typed, names_by_key, most, cutoff=0.75)
    ]
    return list(dict.fromkeys(name for key in keys for name in names_by_key[key]))[:most]


def did_you_mean(wanted: str, known: Iterable[str], otherwise: str = "") -> str:
    """A remedy that offers near names."""
    near = near_names(wanted, known)
    return f"Did you mean {listed(near, 'or')}?" if near else otherwise


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Items as a sentence lists them: "a, b and c"."""
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def some(items: Sequence[str], most: int = 5) -> str:
    """A list for a message, cut short if it is long: "a, b and 7 more"."""
    return listed([*items[:most], f"{len(items) - most:,} more"] if items[most:] else items)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def grouped(items: Iterable[T], key: Callable[[T], Key]) -> dict[Key, list[T]]:
    """The items that share each key, in the order in which the keys first come."""
    groups: dict[Key, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def sharing(items: Iterable[T], keys: Sequence[Key]) -> list[list[T]]:
    """As `grouped`, but only the groups of several, and quick where those are few."""
    if len(set(keys)) == len(keys):
        return []
    groups: dict[Key, list[T]] = {key: [] for key, times in Counter(keys).items() if times > 1}
    for item, key in zip(items, keys, strict=True):
        if key in groups:
            groups[key].append(item)
    return list(groups.values())


def part_of(holder: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    """Empty if a set that was edited by hand has something else there."""
    return part if isinstance(part := holder.get(key), dict) else {}

"""Weight divisions, however they are spelled."""

from __future__ import annotations

import re
from functools import lru_cache

from statcards.cardset.game import Group
from statcards.names import fold, slug, words

# Heaviest first.
KNOWN = (
    "super heavyweight",
    "heavyweight",
    "cruiserweight",
    "light heavyweight",
    "super middleweight",
    "middleweight",
    "junior middleweight",
    "light middleweight",
    "super welterweight",
    "welterweight",
    "junior welterweight",
    "light welterweight",
    "super lightweight",
    "lightweight",
    "junior lightweight",
    "super featherweight",
    "featherweight",
    "junior featherweight",
    "super bantamweight",
    "bantamweight",
    "junior bantamweight",
    "super flyweight",
    "flyweight",
    "junior flyweight",
    "light flyweight",
    "strawweight",
    "minimumweight",
)
# The eight traditional divisions, with their usual short forms.
CLASSIC = {
    "heavyweight": ("hw", "hvy", "heavies"),
    "light heavyweight": ("lhw", "lh", "light heavies"),
    "middleweight": ("mw",),
    "welterweight": ("ww",),
    "lightweight": ("lw",),
    "featherweight": (),
    "bantamweight": ("bw",),
    "flyweight": (),
}
_SPELLED_OUT = {"jr": "junior", "jnr": "junior", "lt": "light"}
_ENDING = re.compile(r"(weight|wt)?s?(division)?$")
MOST_WORDS = 4


def _stem(text: str) -> str:
    return _ENDING.sub("", "".join(_SPELLED_OUT.get(word, word) for word in words(text)), count=1)


_BY_STEM = {_stem(form): name for name in KNOWN for form in (name, *CLASSIC.get(name, ()))}


@lru_cache(maxsize=4096)
def known_division(text: str) -> str | None:
    """The usual name for "Lt. Heavy", "MIDDLEWEIGHTS" or "HW"."""
    return _BY_STEM.get(_stem(text))


def division_within(title: str) -> str | None:
    """The one division that a title such as "middleweights_1980" speaks of."""
    parts = re.findall(r"[^\W\d]+", " ".join(words(title)))
    found, start = set(), 0
    while start < len(parts):
        runs = (parts[start : start + length] for length in range(MOST_WORDS, 0, -1))
        run = next((each for each in runs if known_division(" ".join(each))), [])
        # Among other words, "light" or "fly" alone may mean anything.
        if "weight" in "".join(run) or len(run) == len(parts):
            found.add(known_division(" ".join(run)))
        start += len(run) or 1
    return found.pop() if len(found) == 1 else None


def standard(division: str) -> str:
    """As a set stores it: a known division under its usual name, and any other as it was typed."""
    return known_division(division) or division


@lru_cache(maxsize=4096)
def group_of(division: str) -> Group:
    name = standard(division)
    if name not in KNOWN:
        return Group(slug(name) or name, name)
    return Group(name.title(), name.title(), (_stem(name), f"{name}s", *CLASSIC.get(name, ())))


def weight_order(division: str) -> tuple[int, str]:
    """Heaviest first, then the divisions that we do not know."""
    return KNOWN.index(division) if division in KNOWN else len(KNOWN), fold(division)

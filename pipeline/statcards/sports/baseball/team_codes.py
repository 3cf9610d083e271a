"""The codes and short names by which sites know a major-league team. Loads no statistics."""

from __future__ import annotations

import csv
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).parent / "data" / "team_codes.csv"
# MLB.com, Savant, ESPN and FanGraphs, by franchise or by Baseball-Reference's code.
_OF_SITES = {
    "ANA": ("LAA", "CAL", "Angels", "Los Angeles Angels of Anaheim"),
    "ARI": ("AZ", "ARZ", "D-backs"),
    "CHW": ("CWS",),
    "CIN": ("Cincinnati Redlegs",),
    "FLA": ("MIA", "FLO"),
    "KCA": ("KC",),
    "KCR": ("KC",),
    "LAD": ("LA",),
    "OAK": ("ATH", "A's", "Athletics", "Oakland Athletics"),
    "SDP": ("SD",),
    "SFG": ("SF",),
    "TBD": ("TB", "TBR", "Rays"),
    "WSA": ("WSH", "WAS"),
    "WSH": ("WAS",),
    "WSN": ("WSH", "WAS"),
}


def team_aliases(team: Mapping[str, Any]) -> tuple[str, ...]:
    """For a row of a season's `teams`, or an entry of a set's. An invented team has none."""
    return _aliases(team.get("franchise") or "", team.get("bbref_code") or "")


@lru_cache(maxsize=1024)
def _aliases(franchise: str, code: str) -> tuple[str, ...]:
    sites = (*_OF_SITES.get(franchise, ()), *_OF_SITES.get(code, ()))
    aliases = (code, franchise, *_in_databases().get((franchise, code), ()), *sites)
    return tuple(dict.fromkeys(filter(None, aliases)))


@cache
def _in_databases() -> dict[tuple[str, str], list[str]]:
    """Lahman's and Retrosheet's codes, by franchise and Baseball-Reference's code."""
    _, *rows = csv.reader(FILE.read_text(encoding="utf-8").splitlines())
    return {(franchise, code): others.split() for franchise, code, others in rows}

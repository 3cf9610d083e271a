"""From a Title Bout card's figures to the mini-game's five ratings, and what follows from those."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from statcards.cardset.model import Card
from statcards.names import fold

CHARTS = tomllib.loads(Path(__file__).with_name("charts.toml").read_text(encoding="utf-8"))
GRADES: str = CHARTS["grades"]
POINTS: dict[int, int] = {int(top): points for top, points in CHARTS["punches_landed"].items()}

# The figures that the formulas read, as the full card names them.
STATS = {
    "boxer_rating": "Boxer Rating",
    "punches_landed": "Punches Landed",
    "hp": "HP",
    "def": "DEF",
    "kdr1": "KDR 1",
    "kor": "KOR",
}
# In the order of the code.
RATINGS = ("base", "power", "defense", "knockdown", "knockout")
GRADED_FROM = {"power": "hp", "knockdown": "kdr1", "knockout": "kor"}


def on_chart(stat: str, value: int) -> int:
    """The chart's row for a figure: the lower of two that it lies between, or the nearer end."""
    if stat == "punches_landed":
        return max((top for top in POINTS if top <= value), default=min(POINTS))
    return min(max(value, 1), len(GRADES)) if stat in GRADED_FROM.values() else value


def punch_points(top: int) -> int:
    return POINTS[on_chart("punches_landed", top)]


def rate(stats: Mapping[str, int]) -> dict[str, Any]:
    ratings = {
        "base": stats["boxer_rating"] + punch_points(stats["punches_landed"]),
        "defense": stats["def"],
        **{name: GRADES[on_chart(stat, stats[stat]) - 1] for name, stat in GRADED_FROM.items()},
    }
    return {name: ratings[name] for name in RATINGS}


def off_chart(stats: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Each figure that has no row of its own, with a sentence on how it was taken."""
    for stat in STATS:
        if stat in stats and (row := on_chart(stat, stats[stat])) != stats[stat]:
            typed, taken = labelled(stat, stats[stat]), stat_text(stat, row)
            yield stat, f"{typed} is off the chart and counts as {taken}."


def stat_text(stat: str, value: int) -> str:
    """A figure as the full card prints it."""
    if stat == "def":
        return signed(value) if value else "Even"
    return f"1-{value}" if stat == "punches_landed" else str(value)


def labelled(stat: str, value: int) -> str:
    """Such as "HP 7" or "KDR 1 of 3"."""
    label = STATS[stat]
    return f"{label}{' of' if label[-1].isdigit() else ''} {stat_text(stat, value)}"


def signed(defense: int) -> str:
    return f"{defense:+}" if defense else "0"


def code_parts(ratings: Mapping[str, Any]) -> dict[str, str]:
    return {name: (signed if name == "defense" else str)(ratings[name]) for name in RATINGS}


def code(ratings: Mapping[str, Any]) -> str:
    return "".join(code_parts(ratings).values())


def tko_points(gap: int) -> tuple[int, int]:
    """What the higher base number needs for a TKO, and what the lower does, when `gap` apart."""
    chart = CHARTS["tko"]
    swing = chart["step"] * min(gap, chart["widest_gap"])
    return chart["even"] - swing, chart["even"] + swing


def ranked(cards: Sequence[Card]) -> list[tuple[int, Card]]:
    """Best first. Equal base numbers share a rank, and stand in the order of the other ratings."""

    def order(card: Card) -> tuple[Any, ...]:
        base, power, defense, *chin = (card["ratings"][name] for name in RATINGS)
        return -base, power, defense, *map(GRADES.index, chin), fold(card["name"]), card["id"]

    rank_of: dict[int, int] = {}
    return [
        (rank_of.setdefault(card["ratings"]["base"], place), card)
        for place, card in enumerate(sorted(cards, key=order), 1)
    ]


def full_name(card: Card) -> str:
    """His name, with the version that tells two of his cards apart."""
    return f"{card['name']} ({card['version']})" if card.get("version") else str(card["name"])

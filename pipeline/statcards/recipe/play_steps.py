"""The steps and inputs that a recipe's plays, and its `fit`, add to a kind of card.

A fit is stored in a card's `basis` as how far it moved each first guess. So the card can be worked
again by itself, like any other.
"""

from __future__ import annotations

from collections.abc import Iterator

from statcards.read.yamlfile import Place
from statcards.recipe.sections import Entry, Sections

MOVED_BY = "moved by"  # the key in a card's basis


def times_key(play: str, side: str) -> str:
    return f"#times {play} {side}"


def real_key(play: str, side: str, line: str) -> str:
    return f"#real {play} {side} {line}"


def league_key(play: str, side: str) -> str:
    return f"#league {play} {side}"


def guess_key(rating: str) -> str:
    return f"first_guess.{rating}"


def move_key(name: str) -> str:
    """For a rating, or for a chart's result as in `shot.goal`."""
    return f"moved_by.{name}"


def move_place(name: str) -> str:
    return f"basis.{MOVED_BY}.{name}"


def side_steps(top: Sections, kind: str, has_league: bool) -> Iterator[tuple[str, Entry, Place]]:
    """The formulas of each side that this kind of card takes."""
    for play, entry in top.plays.items():
        for name, side in entry.sides.items():
            if (side.kind or (kind if len(top.kinds) < 2 else "")).lower() != kind.lower():
                continue
            at: Place = ("plays", play, "sides", name)
            yield times_key(play, name), Entry(side.times), (*at, "times")
            for line, formula in side.real.items():
                yield real_key(play, name, line), Entry(formula), (*at, "real", line)
            league = entry.league or ("league" if has_league else '""')
            yield league_key(play, name), Entry(league), ("plays", play, "league")


def guess_and_fitted(name: str, rating: Entry) -> tuple[Entry, Entry]:
    """A rating with `fit`, as a step for its first guess and a rating that adds the fit's move."""
    limits = f"{rating.least:g}, {rating.most:g}"
    formula = f"clamp(clamp(round({guess_key(name)}), {limits}) + {move_key(name)}, {limits})"
    guess = Entry(rating.formula, rating.formula_at, about=rating.about)
    return guess, rating._replace(formula=formula, about="", whole=True, repeats=None)

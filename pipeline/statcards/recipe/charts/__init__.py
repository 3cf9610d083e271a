"""Charts, in the three forms that a card can store: faces, totals and a grid."""

from __future__ import annotations

from statcards.read.yamlfile import Place
from statcards.recipe.charts.faces import Chart
from statcards.recipe.charts.grid import MOST_CELLS, MOST_WAYS, GridChart
from statcards.recipe.charts.totals import TotalsChart
from statcards.recipe.dice import Dice
from statcards.recipe.formula import FormulaError
from statcards.recipe.sections import ChartEntry

__all__ = ["MOST_CELLS", "Chart", "chart_of"]


def chart_of(name: str, dice: Dice, entry: ChartEntry, place: Place) -> Chart:
    """Raises FormulaError."""
    split = Dice.named(entry.split)
    if entry.split and (split is None or split.is_summed):
        raise FormulaError("bad-dice", "`split` must be one die.", "Write `split: d20`.")
    if len(set(entry.columns)) < len(entry.columns):
        raise FormulaError("duplicate-name", "Two columns have the same name.", "Change one.")
    form = GridChart if split or entry.columns else TotalsChart if dice.is_summed else Chart
    if form is GridChart or entry.show == "rolls":
        cells = len(dice.rolls) * max(len(entry.columns), 1)
        if cells > MOST_CELLS or dice.outcomes > MOST_WAYS:
            message = (
                f"A chart that lists every roll has a limit of {MOST_CELLS} rolls, on dice that "
                f"fall in {MOST_WAYS:,} ways. This has {cells:,}, and {dice.outcomes:,} ways."
            )
            raise FormulaError("too-large", message, "Use smaller dice, or fewer columns.")
    return form(name, dice, entry, place)

"""From a recipe's working to its cards' ratings and notes, and to what the user must be told."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from statcards.names import counted, grouped, some
from statcards.problems import Problem, Report
from statcards.read.schema import checker
from statcards.recipe.charts import Chart
from statcards.recipe.charts.working import (
    chance_column,
    has_no_face,
    stored_column,
    written_chances,
    written_total,
)
from statcards.recipe.functions import IS_CARD, trusted
from statcards.recipe.keep import CellFinder, is_kept, tell_of_left_out
from statcards.recipe.model import Formula, Kind, Recipe, fault_column, value_column
from statcards.recipe.run import Frames
from statcards.recipe.working import shown
from statcards.rounding import whole_if_exact

# Chances that were rounded may come to a little less than 1.
NEARLY_ALL, FAR_SHORT = 0.99, 0.9


def rate(
    recipe: Recipe, working: Frames, report: Report, at_cell: CellFinder | None = None
) -> dict[str, pl.DataFrame]:
    """Each kind's working for the rows that get a card, now with `ratings.*` and `notes`."""
    rated = {}
    worked = {name: frame.filter(IS_CARD) for name, frame in working.items()}
    by_kind = recipe.sections.has_tables_by_kind
    for kinds in grouped(
        recipe.kinds.values(), lambda kind: kind.name if by_kind else kind.sections.reads
    ).values():
        tell_of_left_out(kinds, worked, report, at_cell)
    for name, everyone in worked.items():
        kind = recipe.kinds[name]
        frame = everyone.filter(is_kept(kind))
        report.errors += _failures(recipe, kind, frame)
        report.errors += _outside_limits(recipe, kind, frame)
        for chart in kind.charts.values():
            report.errors += _bad_chances(recipe, chart, frame)
            if not chart.entry.fit:
                _remark_on_no_face(kind, chart, frame, report)
        notes = [each for each in kind.formulas.values() if each.section == "notes"]
        for note in notes:
            _tell(note, frame, report, at_cell)
        rated[name] = _with_notes(frame.with_columns(stored_ratings(kind)), kind, notes)
    report.stop_on_errors()
    return rated


def stored_ratings(kind: Kind) -> list[pl.Expr]:
    """The columns of a card frame that hold the ratings, from those of the working."""
    ratings = [pl.col(value_column(each.key)).alias(each.key) for each in kind.ratings.values()]
    return ratings + [pl.col(stored_column(c)).alias(c.key) for c in kind.charts.values()]


def _for_cards(problem: Problem, names: pl.Series) -> Iterator[Problem]:
    """One problem, if there are any such cards."""
    if len(names):
        others = f" The same goes for {some(names[1:].to_list())}." if len(names) > 1 else ""
        yield replace(problem, card=names[0], message=problem.message + others)


def _failures(recipe: Recipe, kind: Kind, frame: pl.DataFrame) -> Iterator[Problem]:
    ends = [each for each in kind.formulas.values() if each.section in ("ratings", "charts")]
    if not ends:
        return
    faults = frame.select("name", fault=pl.coalesce(fault_column(each.key) for each in ends))
    for (number,), cards in faults.drop_nulls("fault").group_by("fault", maintain_order=True):
        formula, words = recipe.scope.failures[int(str(number))]
        remedy = (
            "To use 0 for such a player, write first_of(your formula, 0). "
            "Or leave him out with `keep`."
        )
        code = "division-by-zero" if "zero" in words else "no-value"
        message = f'The formula for "{formula.name}" {words}.'
        problem = recipe.file.problem(formula.place, code, message, remedy, formula.text)
        yield from _for_cards(problem, cards["name"])


def _outside_limits(recipe: Recipe, kind: Kind, frame: pl.DataFrame) -> Iterator[Problem]:
    for name, rating in kind.ratings.items():
        entry = rating.entry
        if not (entry.order or entry.whole) and entry.least is None and entry.most is None:
            continue
        values = frame[value_column(rating.key)]
        is_sound = checker(kind.rating_schema(rating))
        for value in values.unique(maintain_order=True).to_list():
            if found := is_sound.breaches(whole_if_exact(value) if type(value) is float else value):
                message = f'The rating "{name}" comes out as {shown(value)}. {found[0].remedy}'
                remedy = "Change the formula, or the rating's limits."
                problem = recipe.file.problem(rating.place, "bad-value", message, remedy)
                yield replace(problem, card=frame["name"][values.to_list().index(value)])
                break


def _lacks_rest(chart: Chart, frame: pl.DataFrame) -> bool:
    """Counts may come to anything, but these are chances with one left out."""
    if chart.rests:
        return False
    written = frame.select(total=trusted(written_total(chart)))
    totals = written.filter(pl.col("total") > 0)["total"]
    if len(chart.results) == 1:
        return (written["total"] != 1).any()
    if chart.entry.scale_up or totals.is_empty():
        return False
    are_chances = (totals <= 2 - NEARLY_ALL).all() and (totals < FAR_SHORT).any()
    return are_chances or 2 * (totals < NEARLY_ALL).sum() > len(totals)


def _remark_on_no_face(kind: Kind, chart: Chart, frame: pl.DataFrame, report: Report) -> None:
    names = chart.entry.main_results
    counts = frame.select(has_no_face(chart, name).sum().alias(name) for name in names)
    lost = {name: count for name, count in counts.row(0, named=True).items() if count}
    if lost:
        most = sorted(lost, key=lambda name: -lost[name])
        results = some([f"{chart.label_of(name)} on {lost[name]:,}" for name in most])
        cards = counted(frame.height, f"{kind.role} card" if kind.role else "card")
        report.remark(
            f"{chart.label} chart: a chance too small for {chart.dice_name} can never be rolled: "
            f"{results} of {cards}."
        )


def _is_too_much(chart: Chart) -> pl.Expr:
    return (trusted(written_total(chart)) > 1) & bool(chart.rests)


def _bad_chances(recipe: Recipe, chart: Chart, frame: pl.DataFrame) -> Iterator[Problem]:
    for name, chance in written_chances(chart).items():
        message, remedy = (
            f'The chance of "{name}" is below 0.',
            "Put max(0, ...) round the formula.",
        )
        problem = recipe.file.problem(
            (*chart.place, "results", name), "bad-chance", message, remedy
        )
        yield from _for_cards(problem, frame.filter(trusted(chance) < 0)["name"])
    if _lacks_rest(chart, frame):
        message = "These chances do not fill the dice, and no result takes the rest."
        remedy = (
            "Add what else can happen, such as `miss: rest`. To share all the faces in proportion "
            "among two results or more, add `scale_up: true` to the chart."
        )
        yield recipe.file.problem(chart.place, "no-rest", message, remedy)
    if not chart.entry.scale_down:
        message = "The chances come to more than 1, so nothing is left for the rest."
        remedy = "Write 45% as 0.45. To shrink them to fit, add `scale_down: true` to the chart."
        problem = recipe.file.problem(chart.place, "bad-chance", message, remedy)
        yield from _for_cards(problem, frame.filter(_is_too_much(chart))["name"])


def _tell(note: Formula, frame: pl.DataFrame, report: Report, at_cell: CellFinder | None) -> None:
    if not (note.entry.warn or note.entry.stop):
        return
    code = note.entry.code or note.name.replace("_", "-")
    for card_id, name, text in frame.select("id", "name", value_column(note.key)).rows():
        if text:
            problem = Problem(code, text, card=name)
            if at_cell:
                problem = at_cell(card_id, note.entry.column, code, text)
            tell = report.error if note.entry.stop else report.warn
            tell(replace(problem, remedy=note.entry.remedy))


def _with_notes(frame: pl.DataFrame, kind: Kind, notes: list[Formula]) -> pl.DataFrame:
    texts = [pl.col(value_column(each.key)) for each in notes if each.entry.print]
    for chart in kind.charts.values():
        lacking = pl.col(chance_column(chart, next(iter(chart.results)))).is_null()
        texts += (
            pl.when(lacking).then(pl.lit(f"No {chart.label} chart: a figure for it is missing.")),
            pl.when(_is_too_much(chart)).then(pl.lit(f"{chart.label}: cut down to fit the dice.")),
        )
    before = pl.col("notes") if "notes" in frame else pl.lit([], pl.List(pl.String))
    added = (each.cast(pl.String) for each in texts)
    return frame.with_columns(notes=pl.concat_list(before, *added).list.drop_nulls())

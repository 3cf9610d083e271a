"""The check of any recipe: its cards beside the real figures, and its charts beside their dice."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from statcards.cardset.game import Step
from statcards.cardset.model import Card, CardSet
from statcards.formats import format_number
from statcards.games.options import Tolerances
from statcards.names import counted, listed
from statcards.recipe.charts import chance_column
from statcards.recipe.model import Chart, Kind, Recipe, label_of, value_column
from statcards.recipe.run import work_again
from statcards.recipe.sections import Check
from statcards.reports.findings import Dot, Findings, Plots

MOST_NAMED = 8


@dataclass(frozen=True)
class _Comparison:
    """Some lines of one kind of card, each with what is wanted and given on every card."""

    title: str
    caption: str
    heads: tuple[str, str]
    labels: dict[str, str]
    marks: dict[str, list[Dot]]

    def results(self) -> dict[str, dict[str, Any]]:
        return {line: _summed_up(marks) for line, marks in self.marks.items() if marks}

    def step(self) -> Step:
        if not any(result["largest_miss"] for result in self.results().values()):
            return Step(self.title, ("Every card is exact.",))
        head = ("", *self.heads, "typical miss", "largest miss", "on the card of")
        rows = (
            (self.labels[line], *(format_number(each, "0.0") for each in figures), name)
            for line, result in self.results().items()
            for *figures, name in [result.values()]
        )
        return Step(self.title, (self.caption,), (head, *rows))


def check(
    recipe: Recipe,
    cardset: CardSet,
    by_kind: Sequence[tuple[Kind, list[Card]]],
    differ: list[str],
    tolerances: Tolerances,
) -> Findings:
    """`by_kind` has the cards with statistics; `differ`, the names on those that were edited."""
    comparisons = []
    failures: list[str] = []
    figures: dict[str, Any] = {"regulars": [], "charts": []}
    for kind, cards in by_kind:
        frame = work_again(recipe, kind, cards, as_printed=True)
        if (asked := kind.sections.check) and (
            real := _against_real(kind, asked, cards, frame, tolerances)
        ):
            comparisons.append(real)
            failures += _too_far(asked, real, tolerances)
            figures["regulars"].append({"role": kind.role, "results": real.results()})
        for chart in kind.charts.values():
            comparisons.append(dice := _against_wanted(kind, chart, cards, frame))
            about = {"chart": chart.name, "role": kind.role, "dice": chart.dice.name}
            figures["charts"].append(about | {"results": dice.results()})
    judged = sum(len(cards) for _, cards in by_kind)
    if differ:
        named = listed([*differ[:MOST_NAMED], *["others"] * (len(differ) > MOST_NAMED)])
        failures.append(f"These are not what the recipe gives: {named}. See `statcards explain`.")
    if not judged:
        failures.append("No card has statistics to be checked against.")
    verdict = tuple(f"FAILED: {each}" for each in failures) or (
        f"PASSED: {counted(judged, 'card')}, and each is what the recipe gives.",
    )
    plotted = {
        f"{each.title}: {each.labels[line]}": marks
        for each in comparisons
        for line, marks in each.marks.items()
        if marks
    }
    plots = Plots(
        "Each card",
        "A card on the diagonal line gives exactly what it should.",
        ("wanted", "the card"),
        plotted,
    )
    summary = {"game": cardset.game, "passed": not failures, "cards": judged, "differ": differ}
    return Findings(
        [Step(f"{cardset.title} ({cardset.edition})", verdict), *(c.step() for c in comparisons)],
        summary | figures,
        not failures,
        plots if plotted else None,
    )


def _marks(cards: Sequence[Card], wanted: Sequence[Any], given: Sequence[Any]) -> list[Dot]:
    return [
        Dot(card["name"], card.get("role", "card"), *pair)
        for card, *pair in zip(cards, wanted, given, strict=True)
        if None not in pair
    ]


def _against_real(
    kind: Kind, asked: Check, cards: Sequence[Card], frame: pl.DataFrame, tolerances: Tolerances
) -> _Comparison | None:
    def column(name: str) -> pl.Expr:
        return pl.col(value_column(kind.names[name.lower()]))

    is_regular = column(asked.sample) >= tolerances.sample
    marks = {
        line: _marks(
            cards,
            *frame.select(a=pl.when(is_regular).then(column(entry.real)), b=column(entry.card))
            .to_dict(as_series=False)
            .values(),
        )
        for line, entry in asked.lines.items()
    }
    if not (regulars := max(map(len, marks.values()))):
        return None
    who = counted(regulars, kind.role or "card")
    caption = (
        f"Averages {asked.unit}".strip()
        + f", over {who} with {tolerances.sample} or more {asked.sample.replace('_', ' ')}."
    )
    labels = {line: label_of(line) for line in marks}
    title = f"Regular {kind.role or 'player'}s"
    return _Comparison(title, caption, ("real", "the cards"), labels, marks)


def _too_far(asked: Check, real: _Comparison, tolerances: Tolerances) -> Iterator[str]:
    for line, result in real.results().items():
        within = asked.lines[line].within
        limit = math.inf if within is None else within * tolerances.tolerance
        if (miss := result["typical_miss"]) > limit:
            yield f"{real.title}, {line}: the typical miss is {miss:.1f}, and the limit {limit:g}."


def _against_wanted(
    kind: Kind, chart: Chart, cards: Sequence[Card], frame: pl.DataFrame
) -> _Comparison:
    marks = {
        result: _marks(
            cards,
            (100 * frame[chance_column(chart, result)]).to_list(),
            (100 * frame[value_column(f"{chart.key}.{result}")] / chart.dice.outcomes).to_list(),
        )
        for result in chart.results
    }
    title = f"{chart.label}, on {chart.dice.name}" + f" ({kind.role}s)" * bool(kind.role)
    labels = {result: chart.label_of(result) for result in marks}
    caption = "Chances in per cent, averaged over the cards."
    return _Comparison(title, caption, ("wanted", "the dice give"), labels, marks)


def _summed_up(marks: Sequence[Dot]) -> dict[str, Any]:
    """The typical miss is the root mean square."""
    misses = [abs(mark.given - mark.wanted) for mark in marks]
    figures = {
        "wanted": sum(mark.wanted for mark in marks) / len(marks),
        "given": sum(mark.given for mark in marks) / len(marks),
        "typical_miss": math.sqrt(sum(miss**2 for miss in misses) / len(marks)),
        "largest_miss": max(misses),
    }
    worst = {"largest_miss_card": marks[misses.index(max(misses))].name}
    return {key: round(value, 3) for key, value in figures.items()} | worst

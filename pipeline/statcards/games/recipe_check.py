"""The check of any recipe: its cards beside the real figures, and its charts beside their dice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import polars as pl

from statcards.cardset.game import Step
from statcards.cardset.model import Card, CardSet
from statcards.games.comparison import MOST_NAMED, Comparison, Tested
from statcards.games.options import Tolerances
from statcards.games.play_check import judge_plays
from statcards.names import counted, some
from statcards.play.field import Field
from statcards.recipe.charts import Chart
from statcards.recipe.charts.working import chance_column, has_no_face
from statcards.recipe.model import Kind, Recipe, value_column
from statcards.recipe.run import work_again
from statcards.recipe.sections import Check, label_of
from statcards.reports.findings import Dot, Findings, Plots


def check(
    recipe: Recipe,
    cardset: CardSet,
    by_kind: Sequence[tuple[Kind, list[Card]]],
    differ: list[str],
    tolerances: Tolerances,
    field: Field | None,
) -> Findings:
    """`by_kind` has the cards with statistics; `differ`, the names on those that were edited."""
    tested, count = Tested(), sum(len(cards) for _, cards in by_kind)
    _test_against_recipe(tested, count, len(cardset.cards), differ)
    for kind, cards in by_kind:
        if kind.sections.check:
            frame = work_again(recipe, kind, cards, as_printed=True)
            _test_against_real(tested, kind, kind.sections.check, frame, tolerances)
        if unfitted := [chart for chart in kind.charts.values() if not chart.entry.fit]:
            keys = [chart.key for chart in unfitted]
            frame = work_again(recipe, kind, cards, as_printed=True, wanted=keys)
            tested.charts += (_against_wanted(kind, chart, frame) for chart in unfitted)
    was_played = field is not None and judge_plays(tested, field, tolerances)
    has_real = was_played or any(kind.sections.check for kind, _ in by_kind)
    return findings_of(tested, cardset, {"cards": count, "differ": differ}, has_real)


def findings_of(
    tested: Tested, cardset: CardSet, more: Mapping[str, object], has_real: bool = True
) -> Findings:
    """`more` is for programs."""
    real = [*tested.in_play, *tested.against_real]
    if has_real and not real:
        tested.failures.append("No card was compared with the real figures.")
    tested.failures += (words for each in real for words in each.failures())
    figures = {
        "game": cardset.game,
        "passed": not tested.failures,
        "tested_against_real": tested.met_real_figures,
        **more,
        "regulars": [each.as_json() for each in real],
        "plays": [each.as_json() for each in tested.in_play],
        "charts": [each.as_json() for each in tested.charts],
        "totals": sorted(tested.totals, key=lambda each: each["league"]),
        "players": sorted(tested.players, key=lambda p: (not p["judged"], -p["miss"], p["id"])),
    }
    steps = [Step(f"{cardset.title} ({cardset.edition})", tested.verdict())]
    steps += [*map(Comparison.step, real), *tested.details, *map(Comparison.step, tested.charts)]
    return Findings(steps, figures, not tested.failures, _plots([*real, *tested.charts]))


def _test_against_recipe(tested: Tested, count: int, everyone: int, differ: list[str]) -> None:
    if differ:
        named = some(differ, MOST_NAMED)
        tested.failures.append(
            f"These are not what the recipe gives: {named}. See `statcards explain`."
        )
    elif count:
        tested.sentences.append(f"{counted(count, 'card')}, and each is what the recipe gives.")
    else:
        tested.failures.append("No card has statistics to be checked against.")
    if 0 < count < everyone:
        left = counted(everyone - count, "card")
        tested.sentences.append(f"Not checked, for lack of statistics: {left}.")


def _test_against_real(
    tested: Tested, kind: Kind, asked: Check, frame: pl.DataFrame, tolerances: Tolerances
) -> None:
    def column(name: str) -> pl.Expr:
        return pl.col(value_column(kind.names[name.lower()]))

    sample = tolerances.sample_for(frame.select(column(asked.sample).max()).item() or 0)
    regulars = frame.filter(column(asked.sample) >= sample)
    dots = {
        name: dots_of(regulars, kind, column(line.real), column(line.card))
        for name, line in asked.lines.items()
    }
    count = max(map(len, dots.values()))
    who = f"{count:,} of {counted(frame.height, kind.role or 'card')}"
    rule = f"{sample:,} or more {asked.sample.replace('_', ' ')}"
    tested.sentences.append(f"Compared with the real figures: {who}, those with {rule}.")
    if not count:
        return
    limits = {
        name: line.within * tolerances.tolerance
        for name, line in asked.lines.items()
        if line.within is not None and dots[name]
    }
    if limits:
        each = ", ".join(
            f"{limit:g} for {name.replace('_', ' ')}" for name, limit in limits.items()
        )
        tested.sentences[-1] += f" The typical miss may be {each}."
    tested.against_real.append(
        Comparison(
            f"Regular {kind.role or 'player'}s",
            (f"Averages {asked.unit}".strip() + f", over {who}: those with {rule}.",),
            ("real", "the cards"),
            {line: label_of(line) for line in dots},
            dots,
            {"role": kind.role, "sample": sample, "cards": count},
            limits,
        )
    )


def _against_wanted(kind: Kind, chart: Chart, frame: pl.DataFrame) -> Comparison:
    dots, no_face = {}, {}
    for result in chart.results:
        wanted = pl.col(chance_column(chart, result))
        given = pl.col(value_column(chart.keys[result])) / chart.outcomes
        dots[result] = dots_of(frame, kind, 100 * wanted, 100 * given)
        no_face[result] = frame.select(has_no_face(chart, result).sum()).item()
    notes = ["Chances in per cent, averaged over the cards."]
    notes += (
        f"{chart.label_of(result)} has a chance but no face on {counted(count, 'card')}."
        for result, count in no_face.items()
        if count
    )
    whose = f" ({kind.role}s)" if kind.role else ""
    return Comparison(
        f"{chart.label}, on {chart.dice_name}{whose}",
        tuple(notes),
        ("wanted", "the dice give"),
        {result: chart.label_of(result) for result in dots},
        dots,
        {"chart": chart.name, "role": kind.role, "dice": chart.dice.name, "no_face": no_face},
    )


def dots_of(frame: pl.DataFrame, kind: Kind, wanted: pl.Expr, given: pl.Expr) -> list[Dot]:
    rows = frame.select("name", wanted=wanted, given=given).drop_nulls().rows()
    return [Dot(name, kind.role or "card", *pair) for name, *pair in rows]


def _plots(comparisons: Sequence[Comparison]) -> Plots | None:
    plotted: dict[str, list[Dot]] = {}
    for each in comparisons:
        for line in each.misses:
            name = f"{each.plot or each.title}: {each.labels[line]}"
            plotted.setdefault(name, []).extend(each.dots[line])
    caption = "A card on the diagonal line gives exactly what it should."
    return Plots("Each card", caption, ("wanted", "the card"), plotted) if plotted else None

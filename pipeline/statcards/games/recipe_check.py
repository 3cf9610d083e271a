"""The check of any recipe: its cards beside the real figures, and its charts beside their dice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import polars as pl

from statcards.cardset.game import Step
from statcards.cardset.model import Card, CardSet
from statcards.games.comparison import MOST_NAMED, Comparison, Tested
from statcards.games.options import Tolerances
from statcards.games.play_check import SideJudge
from statcards.names import counted, some
from statcards.play.field import Field
from statcards.play.records import records_by_steps, records_in_play
from statcards.recipe.charts import Chart
from statcards.recipe.charts.working import chance_column, has_no_face
from statcards.recipe.model import Kind, Recipe, value_column
from statcards.recipe.run import work_again
from statcards.recipe.sections import label_of
from statcards.reports.findings import Dot, Findings, Plots


def check(
    recipe: Recipe,
    cardset: CardSet,
    by_kind: Mapping[Kind, list[Card]],
    differ: list[str],
    tolerances: Tolerances,
    field: Field | None,
) -> Findings:
    """`by_kind` has the cards with statistics; `differ`, the names on those that were edited."""
    tested, count = Tested(), sum(map(len, by_kind.values()))
    _test_against_recipe(tested, count, len(cardset.cards), differ)
    found = []
    for kind, cards in by_kind.items():
        if kind.sections.check:
            found.append(records_by_steps(recipe, kind, kind.sections.check, cards))
        if unfitted := [chart for chart in kind.charts.values() if not chart.entry.fit]:
            keys = [chart.key for chart in unfitted]
            frame = work_again(recipe, kind, cards, as_printed=True, wanted=keys)
            tested.charts += (_against_wanted(kind, chart, frame) for chart in unfitted)
    played = list(records_in_play(field)) if field else []
    for each in (*played, *found):
        SideJudge(each, tolerances).add_to(tested)
    if field and not played:
        tested.sentences.append("Not played: no card has a record against these opponents.")
    return findings_of(tested, cardset, {"cards": count, "differ": differ}, bool(played or found))


def findings_of(
    tested: Tested, cardset: CardSet, more: Mapping[str, object], has_real: bool = True
) -> Findings:
    """`more` is for programs."""
    real = tested.against_real
    if has_real and not real:
        tested.failures.append("No card was compared with the real figures.")
    tested.failures += (words for each in real for words in each.failures())
    figures = {
        "game": cardset.game,
        "passed": not tested.failures,
        "tested_against_real": tested.met_real_figures,
        **more,
        "regulars": [each.as_json() for each in real],
        "plays": [each.as_json() for each in real if each.play],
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


def _against_wanted(kind: Kind, chart: Chart, frame: pl.DataFrame) -> Comparison:
    dots, no_face = {}, {}
    for result in chart.results:
        wanted = pl.col(chance_column(chart, result))
        given = pl.col(value_column(chart.keys[result])) / chart.outcomes
        rows = frame.select("name", wanted=100 * wanted, given=100 * given).drop_nulls().rows()
        dots[result] = [Dot(name, kind.role or "card", *pair) for name, *pair in rows]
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


def _plots(comparisons: Sequence[Comparison]) -> Plots | None:
    plotted: dict[str, list[Dot]] = {}
    for each in comparisons:
        for line in each.misses:
            name = f"{label_of(each.play) or each.title}: {each.labels[line]}"
            plotted.setdefault(name, []).extend(each.dots[line])
    caption = "A card on the diagonal line gives exactly what it should."
    return Plots("Each card", caption, ("wanted", "the card"), plotted) if plotted else None

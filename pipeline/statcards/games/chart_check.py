"""The check of any recipe: each chart's wanted chances beside those that its dice give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from statcards.cardset.game import Step
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides import reapply_overrides
from statcards.formats import format_number
from statcards.names import counted, listed
from statcards.recipe.charts import chance_column
from statcards.recipe.model import Chart
from statcards.recipe.run import work_again
from statcards.reports.findings import Findings, Mark, Plots

if TYPE_CHECKING:
    from statcards.games.recipe_game import RecipeGame

MOST_NAMED = 8
_HEAD = ("", "wanted", "the dice give", "usual miss", "largest miss", "on the card of")


def check_charts(game: RecipeGame, cardset: CardSet) -> Findings:
    """It passes if every card is what the recipe gives, house ratings apart."""
    worked = list(zip(cardset.cards, game.rework(cardset.cards, cardset), strict=True))
    judged = [(card, ratings) for card, ratings in worked if ratings is not None]
    differ = [c["name"] for c, r in judged if reapply_overrides(c, r, game) != c["ratings"]]
    sections, charts, plots = [], [], {}
    for kind in game.recipe.kinds.values():
        cards = [card for card, _ in judged if game.kind_of(card) is kind]
        frame = work_again(game.recipe, kind, cards)
        for chart in kind.charts.values():
            title = f"{chart.label}, on {chart.dice.name}" + f" ({kind.role}s)" * bool(kind.role)
            marks = {
                result: own
                for result in chart.results
                if (
                    own := _marks(
                        cards, frame[chance_column(chart, result)].to_list(), chart, result
                    )
                )
            }
            results = {result: _summed_up(own) for result, own in marks.items()}
            rows = (_row(chart.label_of(result), each) for result, each in results.items())
            sections.append(
                Step(title, ("Chances in per cent, averaged over the cards.",), (_HEAD, *rows))
            )
            charts.append(
                {
                    "chart": chart.name,
                    "role": kind.role,
                    "dice": chart.dice.name,
                    "results": results,
                }
            )
            plots |= {f"{title}: {chart.label_of(result)}": own for result, own in marks.items()}
    passed = bool(judged) and not differ
    named = listed([*differ[:MOST_NAMED], *["others"] * (len(differ) > MOST_NAMED)] or [""])
    verdict = (
        f"FAILED: these are not what the recipe gives: {named}. `statcards explain` shows how."
        if differ
        else f"PASSED: the recipe gives {counted(len(judged), 'card')} as they stand."
        if judged
        else "FAILED: no card has statistics to be checked against."
    )
    return Findings(
        [Step(f"{cardset.title} ({cardset.edition})", (verdict,)), *sections],
        {
            "game": game.name,
            "passed": passed,
            "cards": len(judged),
            "differ": differ,
            "charts": charts,
        },
        passed,
        Plots("Each card", "Chances in per cent.", ("wanted", "the dice give"), plots)
        if plots
        else None,
    )


def _marks(
    cards: Sequence[Card], wanted: Sequence[float | None], chart: Chart, result: str
) -> list[Mark]:
    return [
        Mark(
            card["name"],
            card.get("role", "card"),
            100 * chance,
            100 * chart.dice.chance(own[result]),
        )
        for card, chance in zip(cards, wanted, strict=True)
        if chance is not None and (own := card["ratings"].get(chart.name))
    ]


def _summed_up(marks: Sequence[Mark]) -> dict[str, Any]:
    misses = [abs(mark.given - mark.wanted) for mark in marks]
    figures = {
        "wanted": sum(mark.wanted for mark in marks) / len(marks),
        "given": sum(mark.given for mark in marks) / len(marks),
        "mean_miss": sum(misses) / len(marks),
        "largest_miss": max(misses),
    }
    worst = {"largest_miss_card": marks[misses.index(max(misses))].name}
    return {key: round(value, 3) for key, value in figures.items()} | worst


def _row(label: str, result: dict[str, Any]) -> tuple[str, ...]:
    *figures, name = result.values()
    return (label, *(format_number(each, "0.0") for each in figures), name)

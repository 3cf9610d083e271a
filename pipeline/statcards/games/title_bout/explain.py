"""Each step from a boxer's Title Bout figures to his code."""

from __future__ import annotations

from statcards.cardset.game import Explanation, Step
from statcards.cardset.model import Card
from statcards.games.title_bout import formula
from statcards.games.title_bout.formula import GRADED_FROM, GRADES, STATS, labelled, stat_text


def explain(card: Card) -> Explanation:
    stats = card.get("stats")
    if not stats:
        line = "The set has no Title Bout figures for him, so his ratings stand as they were typed."
        return Explanation([Step("Ratings", (line,))], dict(card["ratings"]))
    ratings = formula.rate(stats)
    typed = {stat: stat_text(stat, stats[stat]) for stat in STATS}
    off_chart = dict(formula.off_chart(stats))

    def step(title: str, stat: str, *lines: str) -> Step:
        return Step(title, (off_chart[stat], *lines) if stat in off_chart else lines)

    def graded(name: str) -> Step:
        stat = GRADED_FROM[name]
        best = GRADES[-1] if name == "power" else GRADES[0]
        return step(
            name.title(),
            stat,
            f"{labelled(stat, stats[stat])} gives {ratings[name]}. The best is {best}.",
        )

    points = formula.punch_points(stats["punches_landed"])
    base = (
        f"{typed['punches_landed']} gives {points}, "
        f"plus Boxer Rating {typed['boxer_rating']}, is {ratings['base']}."
    )
    parts = formula.code_parts(ratings)
    steps = [
        Step("His Title Bout card", table=(tuple(STATS.values()), tuple(typed.values()))),
        step("Base number", "punches_landed", base),
        graded("power"),
        step("Defense", "def", f"DEF {typed['def']} gives {parts['defense']}. Lower is better."),
        graded("knockdown"),
        graded("knockout"),
        Step("Code", (f"{', '.join(parts.values())} join to make {formula.code(ratings)}.",)),
    ]
    if card["ratings"] != ratings:
        steps.append(Step("As printed", (f"His card has {formula.code(card['ratings'])}.",)))
    return Explanation(steps, ratings)

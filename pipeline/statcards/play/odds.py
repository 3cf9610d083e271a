"""Two cards or groups side by side: the exact chances of each play, and of their contest."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from statcards.cardset.game import Step
from statcards.play.contest import odds_of
from statcards.play.exact import expected, weights_met
from statcards.play.field import Contestant, Field
from statcards.play.model import Floats, Play
from statcards.problems import InputError, Problem
from statcards.recipe.model import label_of
from statcards.reports.findings import Findings

PLACES = 6


def chances_between(field: Field, play: Play, a: Contestant, b: Contestant) -> Floats | None:
    """Of each result, with `a` on the first side. A group's cards take part by their `times`."""
    if not (sides := field.meeting(play, a, b)):
        return None
    results = expected(play, 0, sides, field.deck)
    return np.asarray(np.average(results, axis=0, weights=weights_met(sides[0])))


def odds(field: Field, a: Contestant, b: Contestant) -> Findings:
    plays, lines, steps = {}, {}, []
    for play in field.rules.plays.values():
        if (chances := chances_between(field, play, a, b)) is None:
            continue
        plays[play.name] = _by_name(play.results, chances)
        rows = [(label_of(name), f"{p:.1%}") for name, p in plays[play.name].items()]
        if names := [name for name in play.measures if name not in play.results]:
            lines[play.name] = _by_name(names, chances @ play.weights_of(names))
            rows += [
                (f"{label_of(n)}, on average", f"{x:.3f}") for n, x in lines[play.name].items()
            ]
        who = " and ".join(
            f"{c.name} as {s.name}" for c, s in zip((a, b), play.sides, strict=False)
        )
        steps.append(Step(f"{label_of(play.name)}: {who}", table=(("", "chance"), *rows)))
    if not plays:
        raise InputError(_no_play(field, a, b))
    figures: dict[str, object] = {"plays": plays, "lines": lines} if lines else {"plays": plays}
    contest = field.rules.contest
    if contest and a.is_group == b.is_group == (contest.entry.between == "groups"):
        first, second = (chances_between(field, contest.play, *each) for each in ((a, b), (b, a)))
        if first is not None and second is not None:
            found = odds_of(contest, first, second)
            ends = {
                "draw": found.draw,
                **({"stopped": found.stopped} if contest.can_be_stopped else {}),
            }
            wins = [round(each, PLACES) for each in found.wins]
            figures["contest"] = {"wins": wins, **{n: round(p, PLACES) for n, p in ends.items()}}
            rows = [(f"{who.name} to win", f"{p:.1%}") for who, p in zip((a, b), wins, strict=True)]
            rows += [(label_of(name), f"{p:.1%}") for name, p in ends.items()]
            steps.append(Step("The contest", table=(("", "chance"), *rows)))
    return Findings(steps, figures)


def _by_name(names: Sequence[str], values: Floats) -> dict[str, float]:
    return dict(zip(names, values.round(PLACES).tolist(), strict=True))


def _no_play(field: Field, a: Contestant, b: Contestant) -> Problem:
    plays = field.rules.plays.values()
    message = f"No play has {a.name} on its first side and {b.name} on its second."
    if any(field.meeting(play, b, a) for play in plays):
        return Problem("no-play", message, "Name them the other way round.")
    sides = "; ".join(" against ".join(s.name for s in play.sides) for play in plays)
    return Problem("no-play", message, f"The sides are: {sides}.")

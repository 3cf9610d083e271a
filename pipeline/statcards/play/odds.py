"""Two cards or groups side by side: the exact chances of each play, and of their contest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from statcards.cardset.game import Step
from statcards.play.contest import Odds, limit_passed, odds_of
from statcards.play.exact import expected, weights_met
from statcards.play.field import Contestant, Field
from statcards.play.model import Contest, Floats, Play
from statcards.play.terms import chances_by_choice, choices_made, points_needed
from statcards.problems import InputError, Problem
from statcards.recipe.sections import label_of
from statcards.reports.findings import Findings

PLACES = 6


def chances_between(field: Field, play: Play, a: Contestant, b: Contestant) -> Floats | None:
    """Of each result, with `a` on the first side. A group's cards take part by their `times`."""
    if not (sides := field.meeting(play, a, b)):
        return None
    results = expected(play, 0, sides, field.deck)
    return np.asarray(np.average(results, axis=0, weights=weights_met(sides[0].times)))


def contest_odds(field: Field, contest: Contest, a: Contestant, b: Contestant) -> Odds | None:
    """None if one of them has no card for a side."""
    play = contest.play
    ours, theirs = field.meeting(play, a, b), field.meeting(play, b, a)
    if not (ours and theirs):
        return None
    pair = np.array([[field.places(who, play, 0)[0] for who in (a, b)]])
    needed = points_needed(field, contest, pair)[0].tolist()
    if message := limit_passed(contest, max(needed)):
        remedy = "Use fewer turns, periods or points."
        raise InputError(play.file.problem(("contest",), "too-large", message, remedy))
    periods = contest.entry.periods
    standings = np.indices((periods, 2 * periods + 1)).reshape(2, -1)
    pairs = pair.repeat(standings.shape[1], axis=0)
    his, other = choices_made(field, contest, pairs, standings[0] + 1, standings[1] - periods).T
    first, second = (chances_by_choice(field, contest, each) for each in (ours, theirs))
    by_standing = np.stack([first[his, other], second[other, his]], axis=1)
    turns = by_standing.reshape(periods, 2 * periods + 1, 2, -1)
    found = odds_of(contest, turns, needed)
    if contest.entry.first == "named":
        return found
    back = odds_of(contest, turns[:, ::-1, ::-1], needed[::-1])
    wins = (found.wins[0] + back.wins[1]) / 2, (found.wins[1] + back.wins[0]) / 2
    return Odds(wins, (found.draw + back.draw) / 2, (found.stopped + back.stopped) / 2)


def odds(field: Field, a: Contestant, b: Contestant) -> Findings:
    plays, lines, steps = {}, {}, []
    for play in field.rules.plays.values():
        if (chances := chances_between(field, play, a, b)) is None:
            continue
        plays[play.name] = by_name(play.results, chances)
        if names := [name for name in play.measures if name not in play.results]:
            lines[play.name] = by_name(names, chances @ play.weights_of(names))
        steps.append(table_of_odds(play, (a, b), {"chance": plays[play.name]}))
    if not plays:
        raise InputError(no_play(field, a, b))
    figures: dict[str, object] = {"plays": plays, "lines": lines} if lines else {"plays": plays}
    contest = field.rules.contest
    suits = contest and a.is_group == b.is_group == (contest.entry.between == "groups")
    if contest and suits and (found := contest_odds(field, contest, a, b)):
        ends = {"draw": found.draw} | ({"stopped": found.stopped} if contest.can_be_stopped else {})
        wins = [round(each, PLACES) for each in found.wins]
        figures["contest"] = {"wins": wins, **{n: round(p, PLACES) for n, p in ends.items()}}
        rows = [(f"{who.name} to win", f"{p:.1%}") for who, p in zip((a, b), wins, strict=True)]
        rows += [(label_of(name), f"{p:.1%}") for name, p in ends.items()]
        steps.append(Step(f"The {contest.entry.word('contest')}", table=(("", "chance"), *rows)))
    return Findings(steps, figures)


def table_of_odds(
    play: Play, two: Sequence[Contestant], columns: Mapping[str, Mapping[str, float]]
) -> Step:
    """Each column has the chance of every result."""
    rows, own = [("", *columns)], list(columns.values())
    rows += ((label_of(name), *(f"{each[name]:.1%}" for each in own)) for name in own[0])
    for line in (name for name in play.measures if name not in play.results):
        means = (np.dot([each[name] for name in play.results], play.measures[line]) for each in own)
        rows.append((f"{label_of(line)}, on average", *(f"{each:.3f}" for each in means)))
    who = " and ".join(f"{c.name} as {s.name}" for c, s in zip(two, play.sides, strict=False))
    return Step(f"{label_of(play.name)}: {who}", table=tuple(rows))


def by_name(names: Sequence[str], values: Floats) -> dict[str, float]:
    return dict(zip(names, values.round(PLACES).tolist(), strict=True))


def no_play(field: Field, a: Contestant, b: Contestant) -> Problem:
    plays = field.rules.plays.values()
    message = f"No play has {a.name} on its first side and {b.name} on its second."
    if any(field.meeting(play, b, a) for play in plays):
        return Problem("no-play", message, "Name them the other way round.")
    sides = "; ".join(" against ".join(s.name for s in play.sides) for play in plays)
    return Problem("no-play", message, f"The sides are: {sides}.")

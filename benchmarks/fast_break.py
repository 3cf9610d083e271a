"""How much a team scores in Fast Break, beside what it scored in half of a real game.

    python benchmarks/fast_break.py TABLE [GAMES]

A throw's chances come from the recipe's play. This adds what the play leaves out: the line-ups,
who has the ball, and rebounds. Each game has two teams drawn by lot. A player is there as often as
he really was, and the coach favours those who played most. Time-outs give the ball to the first
player in the row.
"""

import sys

import numpy as np

import statcards
from statcards.games import game_of
from statcards.play.odds import chances_between

BALL = np.array([6, 4, 4, 3, 3]) / 20  # who has it, by his place in the row
PERIODS, TRIPS, TIME_OUTS = 5, 10, 2


def line_ups(team, dice):
    most = max(card["stats"]["games"] for card in team)
    there = [card for card in team if dice.random() < card["stats"]["games"] / most]
    there = there if len(there) >= 7 else list(team)
    there.sort(key=lambda card: -minutes_a_game(card) * dice.uniform(0.5, 1.5))
    left, spare = {}, 5 * PERIODS
    for card in there:
        left[card["id"]] = min(card["ratings"]["stamina"], spare)
        spare -= left[card["id"]]
    for _ in range(PERIODS):
        five = sorted(there, key=lambda card: (-left[card["id"]], dice.random()))[:5]
        five.sort(key=lambda card: -card["ratings"]["ball"])
        yield five, np.array([left[card["id"]] > 0 for card in five])
        left |= {card["id"]: left[card["id"]] - 1 for card in five}


def minutes_a_game(card):
    minutes = card["stats"]["minutes"]
    return minutes / card["stats"]["games"] if minutes > 48 else minutes


def throws_of(cardset):
    """By id: the points and the misses of one throw against Defense 0, and for each point of it."""
    field = game_of(cardset).field(cardset)
    play = field.rules.plays["throw"]
    by_defense = {card["ratings"]["defense"]: card for card in cardset.cards}
    ends = min(by_defense), max(by_defense)
    guards = [field.named(by_defense[each]["id"]) for each in ends]
    found = {}
    for card in cardset.cards:
        chances = [chances_between(field, play, field.named(card["id"]), each) for each in guards]
        weakest, best = chances @ play.weights_of(["points", "miss"])
        slope = (best - weakest) / max(ends[1] - ends[0], 1)
        found[card["id"]] = weakest - ends[0] * slope, slope
    return found


def period(offence, defence, throws):
    """One team's points and throws, on average."""

    def rating(side, name):
        five, is_fresh = side
        return np.array([card["ratings"][name] for card in five]) * is_fresh

    keeps = np.clip(5 + rating(offence, "boards").sum() - rating(defence, "boards").sum(), 1, 10)
    unguarded, slopes = np.array([throws[card["id"]] for card in offence[0]]).swapaxes(0, 1)
    points, misses = (unguarded + slopes * rating(defence, "defense")[:, None]).T
    called = TIME_OUTS / PERIODS
    firsts = (TRIPS - called) * BALL + called * (np.arange(5) == 0)
    again = misses * keeps / 20
    by_player = firsts + BALL * (firsts @ again) / (1 - BALL @ again)
    return np.array([by_player @ points, by_player.sum()])


def real_half(cardset):
    """The points that five men scored in 24 minutes."""
    values = game_of(cardset).values(cardset.cards, cardset)
    points = sum(each["points"] * each["times"] for each in values)
    return points / sum(each["season_minutes"] for each in values) * 5 * 24


def simulate(cardset, games, seed=1):
    """How far off the league's scoring is, and the throws in a game."""
    dice, throws, teams, total = np.random.default_rng(seed), throws_of(cardset), {}, 0
    for card in cardset.cards:
        teams.setdefault(card["team"], []).append(card)
    for _ in range(games):
        sides = (line_ups(teams[name], dice) for name in dice.choice(list(teams), 2, replace=False))
        for one, other in zip(*sides, strict=True):
            total += period(one, other, throws) + period(other, one, throws)
    return total[0] / games / 2 / real_half(cardset) - 1, total[1] / games


def main(table, games="3000"):
    cardset = statcards.build("fast-break", table)
    scoring, throws = simulate(cardset, int(games))
    print(f"Scoring: {scoring:+.1%} of a real half's. {throws:.0f} plays a game.")
    (regulars,) = statcards.check(cardset)["plays"]
    for line, each in regulars["results"].items():
        print(f"{line}, for each 100 plays of {regulars['cards']} regulars: {each}")


if __name__ == "__main__":
    main(*sys.argv[1:])

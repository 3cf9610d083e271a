"""Play Fast Break by its printed rules, and compare what comes out with the real figures.

    python benchmarks/fast_break.py TABLE [GAMES]

Each game has two teams drawn by lot. A player is there as often as he really was, and the coach
favours those who played most. Each line-up plays its ten trips many times over, so
that luck hides nothing. Time-outs give the ball to the first player in the row.
"""

import sys

import numpy as np

import statcards

RESULTS = ("three", "two", "contested", "fouled", "turnover", "miss")
ROW = np.repeat(range(5), (6, 4, 4, 3, 3))  # who has the ball, by the d20
PERIODS, TRIPS, TIME_OUTS, REPEATS = 5, 10, 2, 300
REGULAR_MINUTES = 1000
RARE = 0.02  # of his plays
SHOTS = (
    ("fg", "fga", "fg_percent"),
    ("threes", "three_tries", "three_percent"),
    ("ft", "fta", "ft_percent"),
)
LINES = ("points", "threes", "twos", "free throws made", "turnovers")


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


def period(offence, defence, dice, tally):
    """One team's points. Each player's plays and `LINES` are added to the tally."""

    def rating(side, name):
        return np.array([card["ratings"][name] for card in side[0]])

    ends = np.cumsum([[card["ratings"]["play"][r] for r in RESULTS] for card in offence[0]], axis=1)
    boards = [(rating(side, "boards") * side[1]).sum() for side in (offence, defence)]
    keeps, guards = (
        np.clip(5 + boards[0] - boards[1], 1, 10),
        rating(defence, "defense") * defence[1],
    )
    trips, called, points = TRIPS * REPEATS, TIME_OUTS * REPEATS // PERIODS, 0
    while trips:
        who = ROW[dice.integers(20, size=trips)]
        who[:called], called = 0, 0
        result = (dice.integers(1, 1001, size=trips)[:, None] > ends[who]).sum(axis=1)
        stopped = dice.integers(1, 21, size=trips) <= guards[who]
        three, two = result == 0, (result == 1) | ((result == 2) & ~stopped)
        throws = dice.integers(1, 101, size=(2, trips)) <= rating(offence, "free_throw")[who]
        made = throws.sum(axis=0) * (result == 3)
        lines = np.array(
            [np.ones(trips), 3 * three + 2 * two + made, three, two, made, result == 4]
        )
        for place, card in enumerate(offence[0]):
            tally[card["id"]] = tally.get(card["id"], 0) + lines[:, who == place].sum(axis=1)
        points += lines[1].sum()
        missed = (result == 5) | ((result == 2) & stopped)
        trips = int((dice.integers(1, 21, size=missed.sum()) <= keeps).sum())
    return points / REPEATS


def real_counts(card):
    """Plays and `LINES`, over the season."""
    n = dict(card["stats"])
    # Figures per game are rounded, and a table's percentages are not.
    for made, tried, share in SHOTS:
        if n.get(share) is not None:
            n[made] = n[tried] * (n[share] / 100 if n[share] > 1 else n[share])
    plays, points = n["fga"] + n["fta"] / 2 + n["turnovers"], 2 * n["fg"] + n["threes"] + n["ft"]
    counts = [plays, points, n["threes"], n["fg"] - n["threes"], n["ft"], n["turnovers"]]
    return np.array(counts) * minutes_a_game(card) * n["games"] / n["minutes"]


def simulate(cards, games, seed=1):
    """How far off the league's scoring is, each regular's rates, and the throws in a game."""
    dice, tally, teams = np.random.default_rng(seed), {}, {}
    for card in cards:
        teams.setdefault(card["team"], []).append(card)
    points = 0
    for _ in range(games):
        sides = (line_ups(teams[name], dice) for name in dice.choice(list(teams), 2, replace=False))
        for one, other in zip(*sides, strict=True):
            points += period(one, other, dice, tally) + period(other, one, dice, tally)
    minutes = {card["id"]: minutes_a_game(card) * card["stats"]["games"] for card in cards}
    real_half = sum(real_counts(card)[1] for card in cards) / sum(minutes.values()) * 5 * 24
    misses = {line: [] for line in LINES}
    for card in (card for card in cards if minutes[card["id"]] >= REGULAR_MINUTES):
        real, played = (counts[1:] / counts[0] for counts in (real_counts(card), tally[card["id"]]))
        for line, wanted, given in zip(LINES, real, played, strict=True):
            if wanted >= RARE:
                misses[line].append((abs(given / wanted - 1), card["name"]))
    throws = sum(counts[0] for counts in tally.values()) / games / REPEATS
    return points / games / 2 / real_half - 1, misses, throws


def main(table, games="3000"):
    scoring, misses, throws = simulate(statcards.build("fast-break", table).cards, int(games))
    print(f"Scoring: {scoring:+.1%} of a real half's. {throws:.0f} plays a game.")
    for line, each in misses.items():
        worst, name = max(each)
        mean, over = np.mean([miss for miss, _ in each]), sum(miss > 0.05 for miss, _ in each)
        print(f"{line}: mean {mean:.1%}, worst {worst:.1%} ({name}), {over} of {len(each)} over 5%")


if __name__ == "__main__":
    main(*sys.argv[1:])

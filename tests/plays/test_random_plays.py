"""On random plays, exact chances, dice and fitting agree with plain counting."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

import statcards
from recipe.recipes import build

RESULTS = ["won", "lost", "odd"]
DICE = ["d4", "d6", "d8"]


def random_rolls(luck):
    """Each has a way on to the next, and may also lead back."""
    rolls, count = {}, luck.randint(3, 5)
    for number in range(count):
        onward = f"r{number + 1}" if number + 1 < count else "won"
        others = [luck.choice([*RESULTS, f"r{luck.randrange(count)}"]), luck.choice(RESULTS[1:])]
        side = "a" if number == 1 else luck.choice(["a", "b", "dice", "dice"])
        rolls[f"r{number}"] = side, luck.randint(5, 9), [onward, *others]
    return rolls


def recipe_for(rolls, fit=""):
    lines = []
    for name, (side, edge, (x, y, z)) in rolls.items():
        go = f'if(p + q + a.skill - b.skill <= {edge}, "{x}", if(p = q + 1, "{y}", "{z}"))'
        throw = f"dice: {{p: d6, q: b.die}}, go: '{go}'"
        read = f"read: {side}.{side}_chart, go: {{x: {x}, y: {y}, z: {z}}}"
        lines.append(f"      {name}: {{{throw if side == 'dice' else read}}}\n")
    return f"""\
columns: {{team: {{type: text}}, die: {{type: text}}, skill: , x: , y: , guess: , n: , w: }}
charts:
  a_chart: {{dice: d1000, {fit} results: {{x: guess / 100, y: y / 100, z: rest}}}}
  b_chart: {{dice: d1000, results: {{x: x / 100, y: y / 100, z: rest}}}}
plays:
  duel:
    sides: {{a: {{times: n, real: {{won: w}}}}, b: {{times: n}}}}
    within: 0.2
    rolls:
{"".join(lines)}"""


def counted_out(rolls, a, b):
    """Pass the chances from roll to roll until nothing is left on any."""
    steps = {}
    for name, (side, edge, leads) in rolls.items():
        if side == "dice":
            throws = list(product(range(1, 7), range(1, int(b["die"][1:]) + 1)))
            picks = Counter(
                0 if p + q + a["skill"] - b["skill"] <= edge else 1 if p == q + 1 else 2
                for p, q in throws
            )
            chances = [picks[n] / len(throws) for n in range(3)]
        else:
            own = a if side == "a" else b
            chances = [own["x"] / 100, own["y"] / 100, 1 - (own["x"] + own["y"]) / 100]
        steps[name] = list(zip(leads, chances, strict=True))
    now = Counter({"r0": 1.0})
    while sum(now[name] for name in rolls) > 1e-10:
        for name in rolls:
            here = now.pop(name, 0)
            for lead, chance in steps[name]:
                now[lead] += here * chance
    return now


@pytest.mark.parametrize("seed", range(8))
def test_exact_chances_dice_and_the_fit_agree(tmp_path, seed):
    luck = random.Random(seed)
    rolls = random_rolls(luck)
    rows = [
        {
            "name": f"P{n}",
            "team": f"T{n % 3}",
            "die": luck.choice(DICE),
            "skill": luck.randint(0, 2),
        }
        | {"x": luck.randint(25, 45), "y": luck.randint(20, 35), "n": luck.randint(2, 6) * 1000}
        for n in range(7)
    ]
    for a in rows:
        met = [b for b in rows if b["team"] != a["team"]]
        wins = [counted_out(rolls, a, b)["won"] for b in met]
        a["guess"] = a["x"]
        a["w"] = round(a["n"] * np.average(wins, weights=[b["n"] for b in met]), 6)
    cardset = build(tmp_path, recipe_for(rolls), rows)

    odds = statcards.odds(cardset, "P0", "P1")["plays"]["duel"]
    assert odds == pytest.approx({r: counted_out(rolls, *rows[:2])[r] for r in odds}, abs=1e-6)
    assert statcards.check(cardset, sample=0)["plays"][0]["results"]["won"]["largest_miss"] == 0

    real = {row["name"]: row["w"] / row["n"] for row in rows}
    for card in statcards.replay(cardset, seasons=4, seed=seed)["plays"]["duel"]["a"]:
        p, times = real[card["name"]], card["times"]
        assert abs(card["counts"]["won"] - p * times) <= 4 * np.sqrt(times * p * (1 - p))

    # Some cards give this record, so a fit from wrong guesses must find it again.
    guesses = [row | {"guess": row["x"] + luck.choice([-8, 8])} for row in rows]
    assert not statcards.check(build(tmp_path, recipe_for(rolls), guesses), tolerance=0.1)["passed"]
    fitted = build(tmp_path, recipe_for(rolls, "fit: duel,"), guesses)
    assert statcards.check(fitted, sample=0)["passed"]

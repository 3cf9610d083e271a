"""A contest's exact odds, against every way that it can go; and `odds` and `replay` as commands."""

import json
from collections import Counter
from itertools import product
from math import comb, prod

import pytest

import statcards
from helpers import run
from plays.games import TWO_TEAMS, UNFITTED, hockey
from recipe.recipes import build, refusal

BOUT = """\
columns: {ko: {}, foul: {}, hook: {}, jab: {}}
charts:
  blow:
    dice: d20
    results: {ko: ko / 20, foul: foul / 20, hook: hook / 20, jab: jab / 20, miss: rest}
plays:
  punch:
    sides: {puncher: {times: 1}}
    rolls: {swing: {read: puncher.blow}}
    lines: {points: jab + 2 * hook}
contest: {between: cards, play: punch, score: {jab: 1, hook: 2}, %s}
"""
BOXERS = [
    {"name": "Ann", "ko": 2, "foul": 1, "hook": 3, "jab": 6},
    {"name": "Bea", "ko": 1, "foul": 2, "hook": 6, "jab": 4},
]
POINTS = {"jab": 1, "hook": 2}


def outcome(blows, turns, ends, stoppage, by_periods):
    """The winner, or None; and whether it was stopped."""
    scores = [Counter(), Counter()]
    for number, blow in enumerate(blows):
        who = number % 2
        scores[who][number // (2 * turns)] += POINTS.get(blow, 0)
        if (ends and blow == "ko") or scores[who].total() >= stoppage:
            return who, True
        if ends and blow == "foul":
            return 1 - who, True
    a, b = (each.total() for each in scores)
    if by_periods:
        a, b = (sum(own[p] > other[p] for p in own) for own, other in (scores, scores[::-1]))
    return (None if a == b else int(b > a)), False


@pytest.mark.parametrize(
    ("periods", "turns", "ends", "stoppage", "by_periods"),
    [
        (1, 3, False, None, False),
        (3, 1, True, None, False),
        (3, 1, False, None, True),
        (1, 3, True, 4, False),
        (3, 1, True, 4, True),
        (3, 1, False, 2, True),
    ],
)
def test_exact_odds_and_dice_agree_with_counting(
    tmp_path, periods, turns, ends, stoppage, by_periods
):
    keys = [f"periods: {periods}, turns: {turns}"]
    keys += ["wins: [ko], loses: [foul]"] if ends else []
    keys += [f"stoppage: {stoppage}"] if stoppage else []
    keys += ["decision: periods"] if by_periods else []
    cardset = build(tmp_path, BOUT % ", ".join(keys), BOXERS)
    charts = [card["ratings"]["blow"] for card in sorted(cardset.cards, key=lambda c: c["name"])]
    winners, stopped = Counter(), 0
    for blows in product(charts[0], repeat=2 * periods * turns):
        chance = prod(charts[n % 2][blow] / 20 for n, blow in enumerate(blows))
        winner, is_stopped = outcome(blows, turns, ends, stoppage or 99, by_periods)
        winners[winner] += chance
        stopped += chance * is_stopped
    found = statcards.odds(cardset, "Ann", "Bea")
    assert found["lines"] == {"punch": {"points": 0.6}}
    odds = found["contest"]
    assert [*odds["wins"], odds["draw"]] == pytest.approx(
        [winners[n] for n in (0, 1, None)], abs=1e-6
    )
    assert odds.get("stopped") == (pytest.approx(stopped, abs=1e-6) if ends or stoppage else None)

    # In a season each goes first half the time.
    back = statcards.odds(cardset, "Bea", "Ann")["contest"]
    played = statcards.replay(cardset, games=100, seasons=200)
    ann = next(each for each in played["standings"] if each["name"] == "Ann")
    assert ann["won"] == pytest.approx(50 * (odds["wins"][0] + back["wins"][1]), abs=1.4)
    assert ann["drawn"] == pytest.approx(50 * (odds["draw"] + back["draw"]), abs=1.4)
    assert played["stopped"] / 20_000 == pytest.approx(stopped, abs=0.014)


STANCES = """\
columns: {skill: {}}
ratings: {aim: skill}
steps: {stance: '"calm"'}
plays:
  punch:
    sides: {a: {times: 1}, b: {times: 1}}
    rolls:
      swing:
        dice: d6
        go: >-
          if(roll <= (a.stance = "wild"), "ko",
          if(roll <= a.aim + (b.stance = "wild"), if(roll = 2, "hook", "jab"), "miss"))
contest:
  between: cards
  play: punch
  periods: 3
  turns: 1
  first: toss
  choice: {step: stance, formula: 'if(lead < 0 or period = a.aim, "wild", "calm")'}
  score: {jab: 1, hook: 2}
  wins: [ko]
  stoppage: 4 + b.aim - a.aim
  decision: periods
  margin: 1
"""
STANCE_ROWS = [{"name": "Ann", "skill": 3}, {"name": "Bea", "skill": 2}]


def outcome_with_stances(aims, rolls):
    """As `outcome`, for one list of all the throws."""
    rolls, points, lead = iter(rolls), [0, 0], 0
    for period in (1, 2, 3):
        is_wild, before = [lead < 0 or period == aims[0], lead > 0 or period == aims[1]], [*points]
        for who, roll in zip((0, 1), rolls, strict=False):
            if roll == 1 and is_wild[who]:
                return who, True
            if roll <= aims[who] + is_wild[1 - who]:
                points[who] += 2 if roll == 2 else 1
            if points[who] >= 4 + aims[1 - who] - aims[who]:
                return who, True
        gain = points[0] - before[0] - points[1] + before[1]
        lead += (gain > 0) - (gain < 0)
    lead = lead or points[0] - points[1]
    return (int(lead < 0) if lead else None), False


def test_choices_a_toss_and_a_stoppage_by_formula_agree_with_counting(tmp_path):
    counts = Counter()
    for names, aims in ((("Ann", "Bea"), (3, 2)), (("Bea", "Ann"), (2, 3))):
        for rolls in product(range(1, 7), repeat=6):
            winner, is_stopped = outcome_with_stances(aims, rolls)
            counts["draw" if winner is None else names[winner]] += 1
            counts["stopped"] += is_stopped
    wanted = [counts[each] / (2 * 6**6) for each in ("Ann", "Bea", "draw", "stopped")]
    cardset = build(tmp_path, STANCES, STANCE_ROWS)
    odds = statcards.odds(cardset, "Ann", "Bea")["contest"]
    assert [*odds["wins"], odds["draw"], odds["stopped"]] == pytest.approx(wanted, abs=1e-6)
    played = statcards.replay(cardset, games=100, seasons=200)
    ann = next(each for each in played["standings"] if each["name"] == "Ann")
    thrown = [ann["won"], ann["lost"], ann["drawn"], played["stopped"] / 200]
    assert thrown == pytest.approx([100 * each for each in wanted], abs=1.4)


@pytest.mark.parametrize(
    ("written", "slip", "said"),
    [
        ("step: stance", "step: stanse", "Did you mean stance?"),
        ("lead < 0", "led < 0", "led"),
        ("4 + b.aim - a.aim", "a.stance", "must give number"),
        ("decision: periods", "decision: points", "Add `decision: periods`"),
        ("between: cards", "between: groups", "a.aim"),
    ],
)
def test_a_slip_in_a_contests_formulas_is_named(tmp_path, written, slip, said):
    problems = refusal(tmp_path, STANCES.replace(written, slip), rows=STANCE_ROWS)
    assert any(said in f"{each.message} {each.remedy}" for each in problems)


def test_a_roll_may_not_read_what_was_figured_before_the_choice(tmp_path):
    recipe = STANCES.replace("steps: {", """steps: {risk: '1 * (stance = "wild")', """)
    recipe = recipe.replace('(a.stance = "wild")', "a.risk").replace("b.stance", "a.stance")
    (problem,) = refusal(tmp_path, recipe, rows=STANCE_ROWS)
    assert "figured from stance" in problem.message


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    folder = tmp_path_factory.mktemp("league")
    cardset = hockey(folder, UNFITTED.replace("d100", "d1000"), TWO_TEAMS)
    statcards.save(cardset, folder / "set", only="yaml")
    return folder / "set"


def test_a_teams_cards_are_drawn_by_how_often_they_took_part(league):
    """The Owls score on (10.5% + 10.5%) / 2 of their shots, and the Elks on (8% + 8%) / 2."""
    found = json.loads(run("odds", league, "Owls", "elks", "--format", "json").stdout)
    owls, elks = (
        [comb(30, n) * p**n * (1 - p) ** (30 - n) for n in range(31)] for p in (0.105, 0.08)
    )
    assert found["plays"]["attempt"]["goal"] == 0.105
    wins = sum(p * sum(elks[:n]) for n, p in enumerate(owls))
    assert found["contest"]["wins"][0] == pytest.approx(wins, abs=1e-6)
    played = statcards.replay(league, seasons=500)["plays"]["attempt"]["shooter"]
    times = {each["name"]: each["times"] for each in played}
    assert times["Ann"] / (times["Ann"] + times["Bea"]) == pytest.approx(0.75, abs=0.01)
    assert "contest" not in statcards.odds(league, "Ann", "Elks")


def test_one_game_is_told_turn_by_turn_and_the_seed_decides_it(league):
    game = statcards.replay(league, away="Owls", home="Elks", seed=3)
    assert len(game["turns"]) == 60
    assert game["points"] == [sum(t.endswith("Goal.") for t in game["turns"][n::2]) for n in (0, 1)]
    assert game == statcards.replay(league, away="Owls", home="Elks", seed=3)
    assert game != statcards.replay(league, away="Owls", home="Elks", seed=4)
    assert "Period 3" in run("replay", league, "--one-game").stdout


def test_a_series_ends_when_it_is_decided(league):
    series = statcards.replay(league, series=7, seasons=50)
    assert all(max(won) <= 4 and sum(won) <= 7 for won in series["contests_won"])
    assert series["series_won"][0] == sum(a > b for a, b in series["contests_won"])


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("odds Cy Ann", "the other way round"),
        ("odds Ann Bea", "shooter against keeper"),
        ("odds Owl Elks", "Did you mean Owls?"),
        ("replay --advanced", "Leave it out"),
        ("replay --away Owls", "Name them with --away and --home"),
        ("replay --away Ann --home Elks", "There is no team"),
    ],
)
def test_what_cannot_be_played_says_why(league, words, advice):
    command, *rest = words.split()
    result = run(command, league, *rest)
    assert (result.exit_code, advice in " ".join(result.output.split())) == (2, True)

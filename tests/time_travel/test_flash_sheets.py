import random
import re
from copy import deepcopy
from itertools import combinations

import pytest

import statcards
from career.builds import build
from helpers import card, run
from render.measure import pages
from statcards.games import game_of
from statcards.games.time_travel.budget import Man, best_within
from statcards.games.time_travel.roster import pick
from statcards.jobs.publish import draw
from statcards.problems import Report
from statcards.render.layout.subjects import Subjects
from statcards.render.options import SheetOptions

GAME = "time-travel"


def teams_of(cardset):
    subjects = Subjects(game_of(cardset), cardset, SheetOptions())
    return {group.code: cards for group, cards in subjects.groups.items()}


def printed(cardset, **options):
    report = Report()
    sheets = pages(draw(cardset, SheetOptions(**options), report, pdf=True)["cards.pdf"])
    assert not report.warnings
    return sheets


def test_every_team_has_the_published_shape():
    for cards in teams_of(build(1976, GAME)).values():
        roster = pick(cards)
        parts = (roster.lineup, roster.second_catcher, roster.reserves, roster.starters)
        assert [len(each) for each in (*parts, roster.relievers)] == [8, 1, 3, 5, 3]
        assert len({each.card["id"] for each in roster.others + roster.pitchers}) == 20
        assert "C" in roster.second_catcher[0].card["positions"]
        ranks = [each.values["rank"] for each in roster.starters]
        assert ("HARD-LUCK" in ranks) != (roster.stand_in() in roster.starters)


def test_the_big_red_machine():
    lineup = pick(teams_of(build(1976, GAME))["CIN"]).lineup
    assert {place: each.card["name"].split()[-1] for place, each in lineup.items()} == {
        "C": "Bench",
        "1B": "Perez",
        "2B": "Morgan",
        "3B": "Rose",
        "SS": "Concepcion",
        "LF": "Foster",
        "CF": "Geronimo",
        "RF": "Griffey",
    }


def test_a_team_of_under_twenty_keeps_everyone():
    boston = teams_of(build(1871, GAME))["BS1"]
    roster = pick(boston)
    assert (
        len(roster.others + roster.pitchers)
        == len([c for c in boston if "pooled" not in c.card])
        < 20
    )


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_twenty_fill_one_page_with_their_pay(paper):
    cardset = build(1976, GAME, team=("Reds",))
    (sheet,) = printed(cardset, paper=paper, rules=False)
    shown = [each for each in cardset.cards if each["name"] in sheet.text]
    assert len(shown) == 20 < len(cardset.cards)
    for role in ("batter", "pitcher"):
        pay = sum(each["ratings"]["salary"] for each in shown if each["role"] == role)
        assert f"${pay:g}M of $10M" in sheet.text
    assert min(letter.size for letter in sheet.letters()) >= 5.99


def test_everyone_can_be_printed():
    cardset = build(1976, GAME, team=("Reds",))
    text = " ".join(sheet.text for sheet in printed(cardset, everyone=True, rules=False))
    assert len(re.findall(r"66 [A-Z]", text)) == len(cardset.cards)


def test_a_printed_card_has_each_roll_once_and_agrees_with_its_footer():
    cardset = build(1976, GAME, player=("morgajo02",))
    (sheet,) = printed(cardset, rules=False)
    results = re.findall(r"\b([1-6][1-6]) (Home|Triple|Double|Single|Walk|Hit|\w+out)", sheet.text)
    assert sorted(roll for roll, _ in results) == [a + b for a in "123456" for b in "123456"]
    hits = sum(word in ("Home", "Triple", "Double", "Single") for _, word in results)
    walks = sum(word in ("Walk", "Hit") for _, word in results)
    salary = card(cardset, "morgajo02-batter")["ratings"]["salary"]
    assert all(text in sheet.text for text in (".320", f"${salary:g}M", f"{hits}h/{walks}w"))


def sheets_of(folder, *words):
    result = run("season", 1976, "--game", GAME, "--team", "Reds", *words, "-o", folder)
    assert result.exit_code == 0, result.output
    return [" ".join(p.text.split()) for p in pages((folder / "cards.pdf").read_bytes())]


def test_the_sheets_have_the_cap_on_the_nine_and_say_whose_rules_they_need(tmp_path):
    team, rules, _ = sheets_of(tmp_path)
    # The eight regulars earn 16.25, and Zachry 2.25.
    assert "$18.5M of $10M" in team
    assert "cannot be played by" in rules and "Double play" in rules
    assert "For use with" not in rules


def test_the_best_twenty_fit_all_three_budgets(tmp_path):
    budget = ("--set", "within_budget=yes", "--set", "budget.season=12")
    team, *_ = sheets_of(tmp_path, *budget, "--no-rules")
    pays = [float(each) for each in re.findall(r"\$([\d.]+)M of \$12M", team)]
    assert len(pays) == 3 and 11 < max(pays) <= 12
    assert len(re.findall(r"66 [A-Z]", team)) == 20


def test_a_budget_that_nobody_fits_is_said():
    cardset = deepcopy(build(1976, GAME, team=("Reds",)))
    cardset.recipe["parameters"]["within_budget"]["value"] = True
    cardset.context["budget"] = 2
    (sheet,) = printed(cardset, rules=False)
    assert "No twenty in this set fit the budget." in " ".join(sheet.text.split())


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_agrees_with_trying_every_team(seed):
    dice, budget = random.Random(seed), 9
    batters, pitchers = (
        [(dice.randint(1, 7) / 4, dice.random()) for _ in range(n)] for n in (3, 8)
    )
    batters = [(pay * 5, worth) for pay, worth in batters]
    men = [Man(pay, (("C", worth),)) for pay, worth in batters]
    men += [Man(pay, (("Starter", worth),)) for pay, worth in pitchers]
    # Only the catcher's place and the rotation are wanted, so the other seven are free men.
    men += [Man(0, ((place, 0),)) for place in ("1B", "2B", "3B", "SS", "LF", "CF", "RF")]
    men += [
        Man(0, ((place, 0),))
        for place in (
            "Second C",
            "Reserve infielder",
            "Reserve outfielder",
            "Reserve",
            *["Bullpen"] * 3,
        )
    ]
    best = max(
        worth + sum(each for _, each in staff)
        for pay, worth in batters
        for staff in combinations(pitchers, 5)
        if max(pay + max(staff)[0], sum(each for each, _ in staff)) <= budget
    )
    places = best_within(tuple(men), budget)
    found = sum(man.worth[0][1] for man, place in zip(men, places, strict=True) if place)
    assert found == pytest.approx(best)


def test_an_all_time_team_fits_its_budgets_unasked():
    team, *_ = printed(build("1969-1985", GAME, career=True, team=("Reds",)), rules=False)
    pays = [float(each) for each in re.findall(r"\$([\d.]+)M of \$13M", team.text)]
    assert len(pays) == 3 and 12 < max(pays) <= 13


def test_a_house_rule_may_call_a_step_pay(tmp_path):
    more = "steps: {pay: 2 * salary}\nratings: {cost: {formula: pay, print: false}}"
    (rule := tmp_path / "house.yaml").write_text(f"extends: {GAME}\n{more}")
    (sheet,) = printed(statcards.build(rule, 1976, team="Reds"), rules=False)
    assert len(re.findall(r"66 [A-Z]", sheet.text)) == 20 and "M of $10M" in sheet.text

from copy import deepcopy
from dataclasses import replace

import yaml

from career.builds import build, teams_of
from helpers import run
from render.measure import pages
from statcards.cardset.validate import card_breaches
from statcards.games import game_named
from statcards.jobs.publish import draw
from statcards.problems import Report
from statcards.render.options import SheetOptions

GAME = "calcu-ball"


def test_each_team_has_one_sheet_with_every_player():
    own_batting = (("pitcher_batting", "own"),)
    cardset = build(2021, GAME, team=("Cubs", "Mets"), dealing=own_batting)
    report = Report()
    sheets = pages(draw(cardset, SheetOptions(), report, pdf=True)["cards.pdf"])
    assert len(sheets) == 2 and not report.warnings
    for sheet, cards in zip(sheets, teams_of(cardset).values(), strict=True):
        assert [card["name"] for card in cards if card["name"] not in sheet.text] == []
        assert min(letter.size for letter in sheet.letters()) >= 5.99


def test_a_rating_stands_on_its_players_row():
    cardset = build(1976, GAME, player=("Rod Carew", "Butch Wynegar"))
    (sheet,) = pages(draw(cardset, SheetOptions(), Report(), pdf=True)["cards.pdf"])
    speed = sheet.find("F3")
    level = (speed.top + speed.bottom) / 2
    row = [each for each in sheet.letters() if each.box.top < level < each.box.bottom]
    across = "".join(each.text for each in sorted(row, key=lambda each: each.box.left))
    assert across.startswith("RodCarew1B2BL83F3331")


def test_house_ratings_are_applied_warned_of_and_compared(tmp_path):
    house = tmp_path / "house.yaml"
    wish = {"card": "Rod Carew", "ratings": {"batting": 81, "power": "hr 1"}, "reason": "Vote"}
    house.write_text(yaml.safe_dump({"overrides": [wish]}))
    twins = ("season", 1976, "--game", GAME, "--team", "Twins", "--only", "yaml", "-o")
    assert run(*twins, tmp_path / "old").exit_code == 0
    # Lyman Bostock hit .323, which is 81.
    assert run(*twins, tmp_path / "new", "--overrides", house, "--strict").exit_code == 2
    built = run(*twins, tmp_path / "new", "--overrides", house)
    assert built.exit_code == 0 and "Bostock" in built.stderr
    compared = run("diff", tmp_path / "old", tmp_path / "new")
    assert compared.exit_code == 1 and "83 -> 81" in compared.stdout and "HR1" in compared.stdout


def test_a_grade_that_does_not_exist_is_refused(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("overrides: [{card: Rod Carew, rating: power, value: F2, reason: Slip}]")
    result = run("season", 1976, "--game", GAME, "--overrides", house, "-o", tmp_path / "set")
    assert result.exit_code == 2 and "field power" in result.stderr


def test_a_tie_is_marked_on_the_sheet_and_a_typed_grade_is_checked():
    cardset = build(1976, GAME, player=("Rod Carew", "Lyman Bostock"))
    cards = deepcopy(cardset.cards)
    for each in cards:
        each["ratings"] |= {"batting": 81, "power": "HR-1"}
    (sheet,) = pages(
        draw(replace(cardset, cards=cards), SheetOptions(), Report(), pdf=True)["cards.pdf"]
    )
    assert sheet.text.count("81 =") == 2 and "A teammate has this rating too" in sheet.text
    (breach,) = card_breaches(cards[0], game_named(GAME))
    assert breach.place == ("ratings", "power") and "HR, HR1, HR2 and so on" in breach.remedy


def test_a_house_rule_changes_the_ratings_and_keeps_the_sheet(tmp_path):
    (tmp_path / "ours.yaml").write_text("extends: calcu-ball\nparameters: {grade_size: 5}\n")
    chosen = ("--player", "Mike Schmidt", "-o", tmp_path / "set")
    assert run("season", 1976, "--game", tmp_path / "ours.yaml", *chosen).exit_code == 0
    (sheet,) = pages((tmp_path / "set" / "cards.pdf").read_bytes())
    # 38 home runs are seven fives, less one.
    assert "HR6" in sheet.text and "each 5 home runs" in sheet.text

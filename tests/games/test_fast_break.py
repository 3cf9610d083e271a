import csv
import runpy

import pytest

import statcards
from helpers import ROOT, run

LEAGUE = ROOT / "raw" / "basketball" / "league.csv"


def test_the_cards_give_back_the_league(tmp_path):
    assert run("build", "fast-break", LEAGUE, "--only", "html", "-o", tmp_path).exit_code == 0
    assert "How to play" in (tmp_path / "cards.html").read_text(encoding="utf-8")
    simulate = runpy.run_path(str(ROOT / "benchmarks" / "fast_break.py"))["simulate"]
    assert abs(simulate(statcards.load(tmp_path), games=60)[0]) < 0.05
    regulars = [each for each in statcards.check(tmp_path)["players"] if each["judged"]]
    assert len(regulars) > 30
    for each in regulars:
        assert each["card"] == pytest.approx(each["real"], rel=0.05)


def test_figures_per_game_give_the_same_cards_as_totals(tmp_path):
    head, *rows = (line.split(",") for line in LEAGUE.read_text(encoding="utf-8").splitlines())
    per_game = [[*row[:4], *(f"{int(n) / int(row[3]):.9f}" for n in row[4:])] for row in rows]
    (tmp_path / "per-game.csv").write_text("\n".join(map(",".join, [head, *per_game])))
    for total, own in zip(
        *(
            statcards.build("fast-break", path).cards
            for path in (LEAGUE, tmp_path / "per-game.csv")
        ),
        strict=True,
    ):
        charts = total["ratings"].pop("play"), own["ratings"].pop("play")
        assert total["ratings"] == own["ratings"]
        assert all(abs(charts[0][result] - charts[1][result]) <= 1 for result in charts[0])


def changed(folder, change):
    """The league's cards by name, after `change` has had each row."""
    with LEAGUE.open(encoding="utf-8", newline="") as stream:
        rows = [row | change(row) for row in csv.DictReader(stream)]
    with (folder / "league.csv").open("w", encoding="utf-8", newline="") as stream:
        table = csv.DictWriter(stream, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    return {c["name"]: c for c in statcards.build("fast-break", folder / "league.csv").cards}


def test_one_teams_blank_steals_hardly_move_the_others(tmp_path):
    whole = changed(tmp_path, lambda row: {})
    blank = changed(tmp_path, lambda row: {"STL": "", "BLK": ""} if "Owls" in row["Team"] else {})
    for name, card in blank.items():
        if "Owls" in card["team"]:
            assert card["ratings"]["defense"] == 10
            assert "Steals not recorded" in card["notes"][0]
        else:
            assert abs(card["ratings"]["defense"] - whole[name]["ratings"]["defense"]) <= 1


@pytest.mark.parametrize("typed", [".786", "78.6", "78.6%"])
def test_rounded_figures_per_game_give_way_to_the_percentage(tmp_path, typed):
    def per_game(row):
        counts = list(row)[4:]
        rounded = {name: f"{int(row[name]) / int(row['G']):.1f}" for name in counts}
        return rounded | {"FT": "0.4", "FTA": "0.4", "FT%": typed}

    assert {c["ratings"]["free_throw"] for c in changed(tmp_path, per_game).values()} == {79}


def test_a_few_lucky_shots_make_no_star(tmp_path):
    lucky = {"MP": 110, "FG": 9, "FGA": 9, "3P": 9, "3PA": 9, "FT": 2, "FTA": 2, "TOV": 0}
    cards = changed(tmp_path, lambda row: lucky if row["Player"] == "Abe Gorsely" else {})
    his = cards.pop("Abe Gorsely")["ratings"]
    others = [card["ratings"] for card in cards.values()]

    def points(ratings):
        play, free_throws = ratings["play"], ratings["free_throw"] / 50
        return (
            3 * play["three"] + 2 * play["two"] + play["contested"] + free_throws * play["fouled"]
        )

    assert 900 < points(his) < max(map(points, others)) * 1.01
    assert his["free_throw"] < 90


def test_more_twos_made_than_tried_is_an_error(tmp_path):
    wrong = {"FG": 90, "FGA": 100, "3P": 10, "3PA": 50}
    with pytest.raises(statcards.InputError, match="more two-pointers") as raised:
        changed(tmp_path, lambda row: wrong if row["Player"] == "Abe Gorsely" else {})
    assert raised.value.problems[0].row == 2

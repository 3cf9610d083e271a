"""The recipe's play, against the printed rules worked by hand."""

from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import statcards
from helpers import built, card
from statcards.games import game_named
from statcards.games.fifty_fifty.ballpark import ballparks
from statcards.games.fifty_fifty.card import RATED, fielded_instead

OUTFIELD = ("double", "triple", "home_run")


def by_the_rules(batter, pitcher, changed=lambda result, number: result):
    """Two columns, on every play number."""
    found = Counter()
    for (read, other), number in product(((batter, pitcher), (pitcher, batter)), range(1000)):
        faces = Counter(read["lines"])
        hits = faces.pop("hit", 0)
        faces.update({line: hits * n / 1000 for line, n in batter.get("hit_roll", {}).items()})
        for line, n in faces.items():
            out = "outfield_chance" if line in OUTFIELD else "infield_chance"
            result = line if number % 100 < other["checks"].get(line, 100) else out
            found[changed(result, number)] += n / 2e6
    return pytest.approx(dict(found), abs=1e-6)


def odds(cardset, batter, pitcher):
    return statcards.odds(cardset, batter, pitcher)["plays"]["plate_appearance"]


@pytest.mark.parametrize("options", [{}, {"hits": "second-roll"}])
def test_odds_are_those_of_the_printed_rules(options):
    cardset, ids = built(1976, **options), ("kuipedu01-batter", "fidryma01-pitcher")
    kuiper, fidrych = (card(cardset, each)["ratings"] for each in ids)
    assert options or kuiper["checks"]["home_run"] == 0
    assert odds(cardset, *ids) == by_the_rules(kuiper, fidrych)


@pytest.mark.parametrize(
    ("batter", "pitcher", "columns"),
    [
        ("morgajo02", "seaveto01", ("vs_right", "vs_left")),
        ("benchjo01", "carltst01", ("vs_left", "vs_right")),
        ("rosepe01", "seaveto01", ("vs_right", "vs_left")),  # he bats both ways
        ("rosepe01", "carltst01", ("vs_left", "vs_right")),
    ],
)
def test_odds_read_the_column_for_each_ones_hand(batter, pitcher, columns):
    cardset, ids = built(1976, platoon=True), (f"{batter}-batter", f"{pitcher}-pitcher")
    read = (card(cardset, each)["ratings"][at] for each, at in zip(ids, columns, strict=True))
    assert odds(cardset, *ids) == by_the_rules(*read)


def test_odds_in_a_park_allow_for_the_play_number_that_a_check_has_read():
    cardset = built(2000, parks="neutral", team=("COL", "ATL"))
    ids = "pierrju01-batter", "maddugr01-pitcher"
    pierre, maddux = (card(cardset, each)["ratings"] for each in ids)
    found = statcards.odds(cardset, *ids)
    assert found["plays"]["plate_appearance"] == by_the_rules(pierre, maddux)
    for park in map(ballparks(cardset).get, ("COL", "ATL")):
        assert found["parks"][park.name] == by_the_rules(
            pierre, maddux, lambda result, n, park=park: park.changed(result, pierre["power"], n)
        )


def test_a_team_at_bat_is_its_batters_by_their_playing_time():
    cardset = built(1976, platoon=True, team=("CIN", "PHI"))
    reds = [each for each in cardset.cards if (each["team"], each["role"]) == ("CIN", "batter")]
    times = [each["stats"]["pa"] for each in reds]
    walks = [odds(cardset, each["id"], "carltst01-pitcher")["walk"] for each in reds]
    expected = sum(n * walk for n, walk in zip(times, walks, strict=True)) / sum(times)
    assert odds(cardset, "Reds", "Steve Carlton")["walk"] == pytest.approx(expected, abs=1e-5)


def test_a_set_of_the_last_release_has_odds():
    old = statcards.load(Path(__file__).parents[1] / "released/format-1/sets/fifty-fifty.yaml")
    two = [next(c for c in old.cards if c["role"] == role) for role in ("batter", "pitcher")]
    assert odds(old, *(c["id"] for c in two)) == by_the_rules(*(c["ratings"] for c in two))


def test_a_card_prints_what_the_play_makes_of_a_failed_check():
    rolls = game_named("fifty-fifty").rules.plays["plate_appearance"].rolls
    for side, line in product(("batter", "pitcher"), RATED):
        assert rolls[f"{side}_checks_{line}"].leads_to == [line, fielded_instead(line)]


def with_rolls(folder, rolls):
    path = folder / "house.yaml"
    path.write_text(f"extends: fifty-fifty\nplays:\n  plate_appearance:\n    rolls:\n      {rolls}")
    return statcards.build_season(1976, game=path, team=("CIN", "NYA"))


def test_a_house_rule_in_the_play_is_checked_and_replayed(tmp_path):
    cardset = with_rolls(tmp_path, "pitcher_checks_walk: {go: {walk: home_run}}")
    morgan = next(p for p in statcards.check(cardset)["players"] if p["name"] == "Joe Morgan")
    assert morgan["card"]["home_run"] > 3 * morgan["real"]["home_run"]
    homers = statcards.replay(cardset, games=20)["comparison"]["home_runs_per_pa"]
    assert homers["replay"] > 2 * homers["real"]


@pytest.mark.parametrize(
    "rolls", ["pitcher_checks_walk: {go: {walk: balk}}", "which_hit: {dice: {second_roll: d20}}"]
)
def test_a_play_that_no_inning_can_use_is_refused(tmp_path, rolls):
    with pytest.raises(statcards.InputError, match="It must"):
        statcards.replay(with_rolls(tmp_path, rolls))

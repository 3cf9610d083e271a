import errno
import json
from copy import deepcopy

import pytest

from diff.samples import cards_in, compared, discarded, ids, player, printed, reds, saved, set_of
from helpers import card, run
from statcards.cardset.diff.editions import Editions
from statcards.jobs.sets import load_set


def league(walks=80, home_runs=21, team="NYA", **more):
    return set_of(
        player("amesal01", "Al Ames", lines={"home_run": home_runs}),
        player("birchbo01", "Bo Birch", lines={"walk": walks}),
        player("colecy01", "Cy Cole", team),
        **more,
    )


def surnames(text):
    return {name for name in ("Ames", "Birch", "Cole", "Dunn", "Eads") if name in str(text)}


def test_a_pack_prints_what_changed_and_lists_what_to_throw_away(week):
    old, new = league(), league(walks=82, home_runs=40, team="BOS")
    old.cards.append(player("dunndo01", "Don Dunn"))
    new.cards.append(player("eadsed01", "Ed Eads"))
    pack = week(old, new, "--min-change", 5, "--keep-moved")
    assert surnames(cards_in(pack)) == {"Ames", "Eads"}
    assert surnames(discarded(pack)) == {"Ames", "Dunn"}
    assert load_set(pack).cards == [new.cards[0], old.cards[1], old.cards[2], new.cards[3]]


@pytest.mark.parametrize("options", [("--reprint-moved",), ("--min-change", 50)])
def test_a_traded_card_is_reprinted(week, options):
    pack = week(league(), league(team="BOS"), *options)
    assert surnames(cards_in(pack)) == surnames(discarded(pack)) == {"Cole"}
    assert compared(load_set(pack), league(team="BOS"))["same"]


def test_small_moves_cannot_pile_up_unseen(week):
    pack = week(league(), league(walks=83, home_runs=40), "--min-change", 5)
    assert surnames(cards_in(pack)) == {"Ames"}
    week(pack, league(walks=86, home_runs=40), "--min-change", 5)
    assert surnames(cards_in(pack)) == {"Birch"}
    week(pack, league(walks=89, home_runs=40), "--min-change", 5)
    assert not (pack / "cards.pdf").exists() and not surnames(discarded(pack))


def test_a_kept_card_remembers_its_settings_and_its_team(week):
    teams = {"NYA": {"name": "Yankees"}, "BOS": {"name": "Red Sox"}}
    old = league(team="BOS", settings={"ibb": "keep"}, context={"teams": teams})
    context = {"teams": {"NYA": teams["NYA"]}, "league_cards": 3}
    new = league(82, 40, settings={"ibb": "recorded"}, context=context, edition="second")
    held = load_set(week(old, new, "--min-change", 5, "--keep-moved"))
    built_with = [Editions(held).of(each) for each in held.cards]
    assert [(each.edition, each.settings["ibb"]) for each in built_with] == [
        ("second", "recorded"),
        ("first", "keep"),
        ("first", "keep"),
    ]
    assert held.context["teams"] == teams and "league_cards" not in held.context
    birch = compared(held, new)["changed"][0]
    assert (birch["name"], birch["causes"][0]["kind"]) == ("Bo Birch", "setting")


def test_a_pack_of_every_change_leaves_the_new_set(week):
    old = reds()
    new = deepcopy(old)
    card(new, "rosepe01-batter")["ratings"]["checks"] = {"walk": 50}
    assert load_set(week(old, new)) == new


def test_kept_cards_take_their_new_ids(week):
    new = league(walks=81)
    for each in new.cards:
        each["id"] = f"{each['name'].lower().replace(' ', '-')}-batter"
    assert ids(load_set(week(league(), new, "--min-change", 5)).cards) == ids(new.cards)


@pytest.mark.parametrize(("folder", "options"), [("old", ()), ("new", ()), ("new", ("--force",))])
def test_a_pack_does_not_replace_a_whole_set(tmp_path, folder, options):
    sets = saved(league(), tmp_path / "old"), saved(league(walks=99), tmp_path / "new")
    before = {path: path.read_bytes() for path in tmp_path.glob("*/*")}
    assert run("diff", *sets, "--update-pack", tmp_path / folder, *options).exit_code == 2
    assert {path: path.read_bytes() for path in tmp_path.glob("*/*")} == before


def test_a_pack_leaves_json_alone_on_standard_output(tmp_path):
    sets = saved(league(), tmp_path / "old"), saved(league(walks=99), tmp_path / "new")
    result = run("diff", *sets, "--format", "json", "--update-pack", tmp_path / "pack")
    assert ids(json.loads(result.stdout)["changed"]) == ["birchbo01-batter"]


def test_a_filter_that_would_throw_cards_away_is_a_warning(tmp_path):
    new = league(selection={"player": ["Al Ames"]})
    del new.cards[1:]
    sets = saved(league(), tmp_path / "old"), saved(new, tmp_path / "new")
    assert run("diff", *sets, "--update-pack", tmp_path / "pack", "--strict").exit_code == 2
    assert not (tmp_path / "pack").exists()


def test_a_game_that_prints_its_pick_replaces_only_cards_that_people_hold(tmp_path, week):
    old = tmp_path / "first"
    run("season", 1976, "--game", "time-travel", "--team", "CIN", "--only", "yaml", "-o", old)
    new = load_set(old)
    for card_id in ("rosepe01-batter", "hintori01-pitcher"):
        card(new, card_id)["ratings"]["w"] += 1
    pack = week(old, new)
    assert cards_in(pack) == {"Pete Rose"} and "Rose" in discarded(pack)
    assert "Hinton" not in discarded(pack)
    # The strip above the team's cards lists the others' ratings.
    assert "Hinton" in printed(pack)


def test_the_pack_is_written_though_nobody_reads_the_report(week, monkeypatch):
    def closed_pager(*arguments, **style):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr("statcards.cli.commands.diff.say", closed_pager)
    assert surnames(cards_in(week(league(), league(home_runs=40)))) == {"Ames"}

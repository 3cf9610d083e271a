"""Whatever changes on paper is in the diff and the pack, and nothing else is."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest

from diff.samples import cards_in, compared, discarded, ids, player, printed, reds, saved, set_of
from helpers import card, run
from statcards.jobs.diff import diff_sets, render
from statcards.jobs.publish import draw
from statcards.jobs.sets import load_set
from statcards.problems import Report
from statcards.render.options import SheetOptions

ROSE = "rosepe01-batter"


def with_stats(**stats):
    cardset = reds()
    card(cardset, ROSE)["stats"] |= stats
    return cardset


@pytest.mark.parametrize("min_change", [0, 50])
def test_a_new_playing_limit_is_reprinted_with_its_roster(week, min_change):
    new = with_stats(pa=800)
    result = compared(reds(), new, min_change)
    (rose,) = result["changed"]
    ((was, now),) = (text.split(" -> ") for text in rose["printed"])
    assert "Limit 759 PA" in was and "Limit 800 PA" in now
    assert result["pages"] == [{"title": "Cincinnati Reds roster", "changes": ['"759" -> "800"']}]
    pack = week(reds(), new, "--min-change", min_change)
    assert cards_in(pack) == {"Pete Rose"}
    assert "Limit 800 PA" in printed(pack) and "Roster" in printed(pack)
    assert "How to play" not in printed(pack) and "Cincinnati Reds roster" in discarded(pack)
    assert compared(load_set(pack), new)["same"]


def test_a_printed_statistic_is_a_small_change():
    assert ids(compared(reds(), with_stats(rbi=64))["changed"]) == [ROSE]
    result = compared(reds(), with_stats(rbi=64), 1)
    assert result["same"] and result["counts"]["hidden"] == 1


def test_a_back_counts_only_when_backs_are_printed_and_a_label_never():
    new = replace(with_stats(r=131), title="Our league", edition="second")
    assert diff_sets(reds(), new).same
    diff = diff_sets(reds(), new, sheets=SheetOptions(backs=True))
    assert [each.new.card["id"] for each in diff.changed] == [ROSE] and not diff.pages


def test_a_renamed_team_changes_every_card():
    new = reds()
    new.context["teams"]["CIN"]["name"] = "Cincinnati Redlegs"
    assert set(ids(compared(reds(), new)["changed"])) == set(ids(new.cards))


def test_a_changed_chart_is_a_difference_and_the_pack_prints_that_page_alone(week):
    new = reds()
    new.context["charts"][0]["errors"]["SS"][0] += 1
    result = compared(reds(), new, 50)
    assert not result["same"] and not result["changed"]
    assert "Charts" in [page["title"] for page in result["pages"]]
    pack = week(reds(), new)
    assert "Charts" in printed(pack) and "Scoresheet" not in printed(pack)
    assert not cards_in(pack)


@pytest.mark.parametrize("report_format", ["text", "markdown"])
def test_every_trade_is_listed_however_long_the_report(report_format):
    old = set_of(*(player(f"p{n}", f"Player {n}") for n in range(120)))
    new = set_of(
        *(
            player(f"p{n}", f"Player {n}", "BOS" if n < 60 else "NYA", lines={"walk": 80 + n})
            for n in range(120)
        )
    )
    assert render(diff_sets(old, new, 5), report_format).count("team NYA -> BOS") == 60


def test_a_roster_sheet_is_reprinted_for_its_team_alone(tmp_path, week):
    old = tmp_path / "first"
    teams = ("--team", "CIN", "--team", "BOS")
    run("season", 1976, "--game", "calcu-ball", *teams, "--only", "yaml", "-o", old)
    new = deepcopy(load_set(old))
    new.context["teams"]["CIN"]["defense"] += 1
    pages = json.loads(run("diff", old, saved(new, tmp_path / "new"), "--format", "json").stdout)
    assert [page["title"] for page in pages["pages"]] == ["Cincinnati Reds roster"]
    text = printed(week(old, new))
    assert "Bench" in text and "Yastrzemski" not in text


def test_the_example_inning_is_no_reason_to_reprint_a_page():
    """Its cards are reprinted, but the page that shows them in use stays good."""
    new = reds()
    for each in new.cards:
        each["ratings"]["lines"]["strikeout"] += 1
        each["ratings"]["lines"]["infield_chance"] -= 1
    assert b"An example inning" in draw(new, SheetOptions(), Report(), pdf=False)["cards.html"]
    assert not compared(reds(), new)["pages"]

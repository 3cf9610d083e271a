from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diff.samples import LINES, boxer, player, set_of
from helpers import card, run
from statcards.cardset.overrides import apply_overrides, reapply_overrides
from statcards.games import game_named
from statcards.jobs.sets import load_set
from statcards.problems import InputError, Report
from statcards.read.yamlfile import read_yaml

AMES = "- {card: Al Ames, rating: lines.home_run, value: 76, reason: Vote}"


def league():
    return set_of(
        player("amesal01", "Al Ames"),
        player("ruthba01", "Babe Ruth"),
        player("ruthba01", "Babe Ruth", role="pitcher"),
        player("smithwi04", "Will Smith", "ATL"),
        player("smithwi05", "Will Smith", "LAN", stints=[{"team": "TEX", "n": 9}]),
        context={"teams": {"ATL": {"name": "Atlanta Braves"}, "TEX": {"name": "Texas Rangers"}}},
    )


@pytest.fixture(scope="module")
def apply(tmp_path_factory):
    file = tmp_path_factory.mktemp("house") / "house.yaml"

    def applied(text, cardset=None):
        cardset, report = cardset or league(), Report()
        file.write_text(text, encoding="utf-8")
        apply_overrides(cardset, game_named(cardset.game), read_yaml(file), report)
        report.stop_on_errors()
        return cardset

    return applied


def faults(apply, text, cardset=None):
    with pytest.raises(InputError) as caught:
        apply(text, cardset)
    return caught.value.problems


@pytest.mark.parametrize(
    "text",
    [
        AMES,
        f"```yaml\n{AMES}\n```\n",
        f"format: 1\noverrides:\n{AMES}",
        *(AMES.replace("lines.home_run", name) for name in ("home_run", "HR", "Home runs", "hrs")),
        AMES.replace("Al Ames", "amesal01"),
        AMES.replace("card: Al Ames", "Player: al ámes"),
        AMES.replace("76", '"76"'),
        AMES.replace("76", "76.0"),
        "- card: Al Ames\n  team:\n  ratings:\n    lines: {home_run: 76}\n  reason: Vote",
    ],
)
def test_a_line_takes_its_chances_from_the_fielders_however_it_is_typed(apply, text):
    cardset = apply(text)
    ames = cardset.cards[0]
    # 55 more chances, from 350 and 200 in proportion.
    fielded = {"infield_chance": 315, "outfield_chance": 180}
    assert ames["ratings"]["lines"] == LINES | {"home_run": 76} | fielded
    assert ames["overrides"] == [
        {"rating": "lines.home_run", "was": 21, "value": 76, "reason": "Vote"}
    ]
    assert "Vote" in ames["notes"][0]
    assert cardset.sources[0]["file"] == "house.yaml"


@pytest.mark.parametrize(
    ("who", "card_id"),
    [
        ("Babe Ruth, role: Pitcher", "ruthba01-pitcher"),
        ("Will Smith, team: Braves", "smithwi04-batter"),
        ("Will Smith, team: LAN", "smithwi05-batter"),
        ("smithwi05-batter", "smithwi05-batter"),
    ],
)
def test_role_team_or_id_tell_cards_apart(apply, who, card_id):
    cards = apply(AMES.replace("Al Ames", who)).cards
    assert [each["id"] for each in cards if "overrides" in each] == [card_id]


def test_an_override_follows_a_player_from_the_team_that_traded_him(apply):
    cardset = league()
    cardset.cards[0]["team"] = "TEX"
    apply(AMES.replace("Al Ames", "Will Smith, team: Rangers"), cardset)
    assert "overrides" in card(cardset, "smithwi05-batter")


@pytest.mark.parametrize(
    ("typed", "instead", "code", "offered"),
    [
        ("Al Ames", "Al Aims", "unknown-player", "Al Ames"),
        ("Al Ames", "Ames", "unknown-player", "Al Ames"),
        ("Al Ames", "Al Ames, role: pitcher", "unknown-player", "amesal01-batter"),
        ("Al Ames", "Will Smith", "ambiguous-player", "smithwi05-batter"),
        ("Al Ames", "Babe Ruth", "ambiguous-player", "ruthba01-pitcher"),
        ("lines.home_run", "home rum", "unknown-rating", "home run"),
        ("lines.home_run", "chance", "ambiguous-rating", "lines.infield_chance"),
        ("76", "600", "bad-value", ""),
        ("76", "+5", "bad-value", ""),
        ("76", "7.5", "bad-value", ""),
        ("76", "lots", "bad-value", ""),
        (", reason: Vote", "", "missing-field", ""),
        ("Vote", "Vote, note: x", "unknown-field", ""),
        ("Vote", "Vote, name: Al", "duplicate-key", ""),
    ],
)
def test_a_fault_is_named_with_its_line(apply, typed, instead, code, offered):
    (problem,) = faults(apply, f"overrides:\n{AMES.replace(typed, instead)}")
    assert (problem.code, problem.file, problem.line) == (code, "house.yaml", 2)
    assert offered in problem.remedy


def test_all_faults_come_at_once(apply):
    lines = [AMES, AMES.replace("Al Ames", "Nobody"), AMES, "- 3"]
    assert [(each.code, each.line) for each in faults(apply, "\n".join(lines))] == [
        ("unknown-player", 2),
        ("duplicate-override", 3),
        ("bad-value", 4),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Al Ames: {HR: 3}", "not-overrides"),
        ("just words", "not-overrides"),
        ("format: 2\noverrides: []", "newer-format"),
        (
            "- {card: Al Ames, ratings: {IFC: 100, OFC: 100}, reason: Vote}",
            "override-conflict",
        ),
    ],
)
def test_files_that_cannot_be_obeyed(apply, text, code):
    assert [each.code for each in faults(apply, text)] == [code]


@given(
    st.dictionaries(
        st.sampled_from(["single", "home_run", "walk", "infield_chance"]),
        st.integers(0, 200),
        min_size=1,
    )
)
def test_several_lines_all_hold_and_can_be_applied_again(apply, lines):
    plain = league().cards[0]["ratings"]
    ames = apply(f"- {{card: Al Ames, ratings: {lines}, reason: Vote}}").cards[0]
    assert lines.items() <= ames["ratings"]["lines"].items()
    assert sum(ames["ratings"]["lines"].values()) == 1000
    untouched = deepcopy(plain)
    assert reapply_overrides(ames, plain, game_named("fifty-fifty")) == ames["ratings"]
    assert plain == untouched


def test_letters_and_signed_ratings(apply):
    text = "- {boxer: Zale, ratings: {power: a, defence: +2}, reason: Vote}"
    ratings = apply(text, set_of(boxer("zale", "Zale"))).cards[0]["ratings"]
    assert (ratings["power"], ratings["defense"]) == ("A", 2)


def test_a_value_that_the_cards_schema_forbids_is_refused(apply):
    text = "- {boxer: Zale, rating: base, value: 99, reason: Vote}"
    (problem,) = faults(apply, text, set_of(boxer("zale", "Zale")))
    assert (problem.code, problem.line) == ("bad-value", 1)


def test_overrides_come_before_filters_and_explain_gives_the_reason(tmp_path):
    file, out = tmp_path / "house.yaml", tmp_path / "set"
    names = ("John Denny", "Pete Rose")
    file.write_text("\n".join(AMES.replace("Al Ames", name) for name in names), encoding="utf-8")
    built = run("season", 1976, "--team", "SLN", "--overrides", file, "--only", "html", "-o", out)
    assert built.exit_code == 0
    assert card(load_set(out), "dennyjo01-pitcher")["ratings"]["lines"]["home_run"] == 76
    assert (out / "cards.html").read_text(encoding="utf-8").count("HOUSE") >= 1
    assert "Vote" in run("explain", out, "John Denny").stdout

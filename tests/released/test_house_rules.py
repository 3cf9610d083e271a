"""A recipe that extended a released game may use names that the game has since lost."""

import pytest

import statcards
from helpers import ROOT


def test_deadballs_padding_is_its_regress(tmp_path):
    (rules := tmp_path / "mine.yaml").write_text("extends: deadball\nparameters: {padding: 80}")
    cardset = statcards.build_season(1871, game=rules)
    assert cardset.recipe["parameters"]["regress"]["value"] == 80


def test_fast_breaks_league_minutes_can_still_be_read(tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("extends: fast-break\nratings: {share: 100 * season_minutes / league_minutes}")
    cards = statcards.build(rules, ROOT / "raw" / "basketball" / "league.csv").cards
    assert sum(each["ratings"]["share"] for each in cards) == pytest.approx(100)


def test_boxers_with_no_division_column_still_get_their_cards(tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("extends: title-bout-mini\ngroup: version\ncolumns: {division: null}")
    assert len(statcards.build(rules, ROOT / "raw" / "boxers" / "published.csv").cards) == 10


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("calcu-ball", "average"),
        ("calcu-ball", "weight"),
        ("statis-pro", "worth"),
        ("fast-break", "per_game"),
        ("fast-break", "two_rate"),
        ("fast-break", "fg_percent"),
    ],
)
def test_a_plainly_named_step_of_ones_own_still_replaces_none_of_the_games(tmp_path, game, name):
    rules = tmp_path / "mine.yaml"
    rules.write_text(f"extends: {game}\nsteps: {{{name}: 2}}\nratings: {{luck: {name}}}")
    source = ROOT / "raw" / "basketball" / "league.csv" if game == "fast-break" else 1871
    own, usual = (statcards.build(each, source).cards for each in (rules, game))
    assert [card["ratings"] for card in own] == [card["ratings"] | {"luck": 2} for card in usual]


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("statis-pro", "ratings: {power: round(600 * hr / plate_appearances)}"),
        ("statis-pro", "ratings: {homers: round(card_hr)}"),
        ("statis-pro", "steps: {plate_appearances: pa}\nratings: {limit: plate_appearances}"),
        ("statis-pro", "card: {footer: Check the innings pitched.}"),
        ("statis-pro", "about: Check the innings pitched."),
        ("statis-pro", "kinds: {batter: {check: null}}"),
        ("statis-pro", "steps: {own: 'own_share(h, n, 50)'}"),
        ("deadball", "title: More padding\nparameters: {padding: 80}"),
        ("deadball", "card: {footer: 'Padded to {padding}'}"),
    ],
)
def test_a_house_rule_may_hold_a_word_that_its_game_has_lost(tmp_path, game, changes):
    (rules := tmp_path / "mine.yaml").write_text(f"extends: {game}\n{changes}")
    assert statcards.validate(rules) == []


def test_boxers_may_still_have_a_column_called_record(tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("extends: title-bout-mini\ncolumns: {record: {type: text, optional: true}}")
    assert statcards.validate(rules) == []


def test_a_step_may_have_a_name_that_baseball_has_since_gained(tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("reads: batters\nsteps: {circuit: 4 * hr}\nratings: {bases: circuit}")
    cards = statcards.build_season(1871, game=rules).cards
    assert all(card["ratings"]["bases"] == 4 * card["stats"]["hr"] for card in cards)

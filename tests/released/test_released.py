"""Files that users hold and programs that they wrote keep working. Never edit the files here."""

import re
import shutil
from html import escape
from pathlib import Path

import pytest
import yaml

import statcards
from helpers import card, run
from statcards.games import SHIPPED

HERE = Path(__file__).parent
FORMAT_1 = HERE / "format-1"
INTERFACE = yaml.safe_load((HERE / "interface.yaml").read_bytes())
FIRST_SETS = sorted(FORMAT_1.glob("sets/*.yaml"))
# These call their games' Python by name, so they stop opening if any of it is renamed or removed.
SETS_WITH_RECIPES = sorted(HERE.glob("format-*/sets-with-recipes/*.yaml"))

DIFFERS = "differs from"


def each_of(sets):
    return pytest.mark.parametrize("path", sets, ids=lambda path: f"{path.parent.name}-{path.stem}")


each_set = each_of(FIRST_SETS + SETS_WITH_RECIPES)


def lost(stored, kept, place=()):
    """The places of whatever was stored and is not kept. An upgrade may add, and nothing more."""
    if isinstance(stored, dict) and isinstance(kept, dict):
        for key, value in stored.items():
            yield from lost(value, kept.get(key, ...), (*place, key))
    elif isinstance(stored, list) and isinstance(kept, list) and len(stored) == len(kept):
        for number, pair in enumerate(zip(stored, kept, strict=True)):
            yield from lost(*pair, (*place, number))
    elif stored != kept:
        yield place


def test_every_released_game_has_a_set_here():
    games = {"fifty-fifty", "title-bout-mini", "calcu-ball", "time-travel", "win-place-show"}
    assert {statcards.load(path).game for path in FIRST_SETS} == games
    assert {statcards.load(path).game for path in SETS_WITH_RECIPES} == set(SHIPPED)


@each_set
def test_a_set_opens_whole_and_is_saved_whole(path, tmp_path):
    stored = yaml.safe_load(path.read_bytes())
    (saved,) = statcards.save(statcards.load(path), tmp_path, only="yaml")
    upgraded = yaml.safe_load(saved.read_bytes())
    assert (upgraded["format"], upgraded["recipe"]["format"]) == (2, 2)
    gone = {place[-1] for place in lost({**stored, "format": 2, "recipe": {}}, upgraded)}
    assert gone <= {"homers_per_outfield_chance"}  # a step of the recipe works it out now
    assert statcards.load(saved) == statcards.load(path)
    assert run("diff", path, saved).exit_code == 0


@pytest.mark.parametrize("first_line", ["format: 1\n", ""])
@pytest.mark.parametrize("path", sorted(FORMAT_1.glob("recipes/*.yaml")), ids=lambda p: p.stem)
def test_a_users_copy_of_a_released_recipe_is_still_sound(path, first_line, tmp_path):
    """`validate` checks its formulas and its layout, and works its published examples."""
    text = path.read_text(encoding="utf-8").replace("format: 1\n", first_line)
    (copy := tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    result = run("validate", copy)
    assert result.exit_code == 0, result.output


def test_a_spoiled_old_set_gets_an_error_with_its_line(tmp_path):
    text = (FORMAT_1 / "sets" / "win-place-show.yaml").read_text(encoding="utf-8")
    (spoiled := tmp_path / "cards.yaml").write_text(text.replace("[9, 7, 7,", "[nine, 7, 7,"))
    with pytest.raises(statcards.InputError) as raised:
        statcards.load(spoiled)
    assert [problem.line for problem in raised.value.problems] == [23]


@each_set
def test_a_set_prints_and_explains_every_card(path, tmp_path):
    (page,) = statcards.print_sheets(path, tmp_path, only="html", everyone=True)
    html = page.read_text(encoding="utf-8")
    for each in yaml.safe_load(path.read_bytes())["cards"]:
        assert escape(each["name"]) in html
        told = statcards.explain(path, each["id"])
        assert "\n1. " in told
        assert DIFFERS not in told


@each_of(FIRST_SETS)
def test_explain_would_say_so_if_a_card_differed_from_its_working(path):
    cardset = statcards.load(path)
    ratings = cardset.cards[0]["ratings"]
    if lines := ratings.get("lines"):
        lines["single"], lines["infield_chance"] = lines["single"] + 1, lines["infield_chance"] - 1
    else:
        ratings[next(key for key in ("batting", "base", "salary", "bonus") if key in ratings)] += 1
    assert DIFFERS in statcards.explain(cardset, cardset.cards[0]["id"])


def test_a_rebuild_still_knows_a_set_that_was_not_edited(tmp_path):
    shutil.copy(FORMAT_1 / "sets" / "win-place-show.yaml", tmp_path / "cards.yaml")
    assert run("horses", "--seed", 2, "--only", "yaml", "--out", tmp_path).exit_code == 0


def test_a_config_file_and_its_overrides_apply(tmp_path):
    result = run("season", 1976, "--config", FORMAT_1 / "config.yaml", "--out", tmp_path)
    assert result.exit_code == 0, result.output
    cardset = statcards.load(tmp_path)
    assert (cardset.title, cardset.edition) == ("Tuesday League", "spring")
    assert cardset.settings["method"] == "classic"
    assert {each["team"] for each in cardset.cards} == {"CIN", "SLN"}
    assert card(cardset, "dennyjo01-pitcher")["ratings"]["lines"]["home_run"] == 20
    rose = card(cardset, "rosepe01-batter")["ratings"]
    assert (rose["lines"]["walk"], rose["running"]) == (100, "B")


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_a_command_keeps_its_flags(name):
    long_help = run(name, "--help-all")
    shown = run(name, "--help") if long_help.exit_code else long_help
    columns = re.findall(r"(?m)^  (-.*?)(?:  |$)", shown.output)
    flags = set(re.findall(r"-[\w-]+", " ".join(columns)))
    assert flags >= set(INTERFACE["commands"][name])


def test_the_package_keeps_its_names():
    assert [name for name in INTERFACE["python"] if not hasattr(statcards, name)] == []

"""The page, the command line and Python take the same options, and give the same set."""

import shutil
from pathlib import Path

import statcards
from helpers import ROOT, run
from statcards.cli.main import command_functions
from statcards.games import SHIPPED
from statcards.jobs.request import game_options
from statcards.options import options_of
from statcards.web.forms import WORDS


def test_the_three_ways_in_make_the_same_set(client, folder, tmp_path):
    table = Path(shutil.copy(ROOT / "raw" / "basketball" / "league.csv", tmp_path))
    choices = {"title": "Hoops", "regress": 50}
    run("build", "fast-break", table, "--title", "Hoops", "--regress", 50, "-o", tmp_path / "typed")
    statcards.save(statcards.build("fast-break", table, **choices), tmp_path / "python")
    with table.open("rb") as file:
        client.do("/make/fast-break", file=(file, table.name), do="make", **choices)
    homes = (tmp_path / "typed", tmp_path / "python", folder / "hoops-first")
    for name in ("cards.yaml", "cards.pdf"):
        assert len({(home / name).read_bytes() for home in homes}) == 1, name
    kept = (path.read_bytes() for path in homes[-1].rglob("*") if path.is_file())
    assert not any(tmp_path.name.encode() in each for each in kept)


def test_the_page_has_words_only_for_options_and_choices_that_are_declared():
    declared = options_of(*command_functions().values())
    declared += [option for game in SHIPPED for option in game_options(game)]
    assert {*WORDS["usual"], *WORDS["labels"], *WORDS["help"]} <= {each.name for each in declared}
    for name, words in WORDS["choices"].items():
        assert set(words) in [set(each.choices) for each in declared if each.name == name], name

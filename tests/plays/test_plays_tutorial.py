"""The pages on plays, followed as a reader would."""

import re
import shlex
import shutil

import statcards
from helpers import ROOT, run
from recipe.recipes import build
from test_tutorial import blocks


def test_the_tutorial_gives_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "raw" / "hockey", tmp_path / "raw" / "hockey")
    said = ""
    for file, language, text in blocks("tutorial.md", "Shooter against goalie"):
        if language:
            (tmp_path / file).write_text(text, encoding="utf-8")
        for line in [] if language else text.splitlines():
            result = run(*shlex.split(line)[1:])
            assert result.exit_code == (line == "statcards check guess"), (line, result.output)
            said += result.stdout
    assert re.search(r"Shot: Goal +14\.0% +19\.0%", said)
    assert re.search(r"Goal +13\.8 +11\.2 +13\.6", said)
    assert "Records that no card can give" in (tmp_path / "check.html").read_text(encoding="utf-8")
    assert (tmp_path / "hockey" / "cards.pdf").exists()


def test_the_manuals_boxing_game_is_fitted_and_played(tmp_path):
    (_, _, recipe), *_ = blocks("plays.md")
    counts = {"Ann": (450, 300), "Bea": (350, 350), "Cy": (250, 400)}
    rows = [
        {"name": name, "thrown": 1000, "landed": landed, "faced": 1000, "taken": taken}
        for name, (landed, taken) in counts.items()
    ]
    cardset = build(tmp_path, recipe, rows)
    assert statcards.check(cardset)["passed"]
    assert statcards.odds(cardset, "Ann", "Cy")["plays"]["punch"]["miss"] == 0.5

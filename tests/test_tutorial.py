"""The tutorial and the recipe page, followed as a reader would."""

import re
import shlex

import statcards
from helpers import ROOT, run


def blocks(page, section=None):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    if section:
        text = text.split(f"\n## {section}\n")[1].split("\n## ")[0]
    return re.findall(r"(?s)(?:`([\w.]+)`[^`]*)?\n```(\w*)\n(.*?)```", text)


def test_the_tutorial_gives_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = ""
    for file, language, text in blocks("tutorial.md", "Your own game in ten minutes"):
        if language:
            (tmp_path / file).write_text(text, encoding="utf-8")
        for line in [] if language else text.splitlines():
            result = run(*shlex.split(line)[1:])
            assert result.exit_code == line.startswith("statcards diff"), (line, result.output)
            said += result.stdout
    assert (tmp_path / "starter" / "cards.pdf").exists()
    page = (tmp_path / "starter" / "cards.html").read_text(encoding="utf-8")
    assert "scoring" in page.lower()
    ada = next(card for card in statcards.load("pond").cards if card["name"] == "Ada Quill")
    assert ada["ratings"] == {"shots_a_game": 3, "shot": {"goal": 4, "save": 16}}
    assert re.search(r"Goal +19\.0% +20\.0% +1-4", said)
    assert re.search(r"ballast 10 -> 100", said)


def test_the_whole_recipes_in_the_manual_are_valid(tmp_path):
    whole = [text for _, _, text in blocks("recipes.md") if text.startswith(("title", "extends"))]
    assert len(whole) == 2
    for text in whole:
        (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
        assert statcards.validate(tmp_path / "game.yaml") == []

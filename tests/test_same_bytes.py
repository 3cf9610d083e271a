"""The same input gives the same files, in any folder and at any time."""

from pathlib import Path

from PIL import Image

from helpers import run
from statcards.export.options import TARGETS

FILES = {
    "base.yaml": "title: Pond\ncolumns: {team: {type: text}, goals: {}}\nratings: {shot: goals}\n",
    "pond.yaml": "extends: base.yaml\nratings: {luck: goals * 2}\n",
    "week-1.csv": "Name,Team,Goals\nAda Quill,Owls,1\nBo Reed,Jays,2\n",
    "week-2.csv": "Name,Team,Goals\nAda Quill,Owls,7\nBo Reed,Jays,2\n",
    "house.yaml": "- {card: Bo Reed, rating: shot, value: 9, reason: Our vote}\n",
    "draft.csv": "Player,Owner\nAda Quill,Ann\nBo Reed,Ben\n",
    "look.csv": "Team,Color,Logo\nOwls,teal,owl.png\n",
}


def a_leagues_files(home):
    """Every job that writes, with each file named by its whole path."""
    (home / "art").mkdir(parents=True)
    Image.new("RGB", (60, 60), "teal").save(home / "art" / "owl.png")
    for name, text in FILES.items():
        (home / name).write_text(text, encoding="utf-8")
    for line in (
        "new @starter.yaml --for @week-1.csv",
        "build @pond.yaml @week-1.csv --overrides @house.yaml --look @look.csv --pictures @art"
        " -o @set",
        "draft @set @draft.csv",
        *(f"export @set --to {target}" for target in TARGETS),
        "update @set @week-2.csv --only yaml",
        "pack @set",
        "check @set -o @check.html",
        *(f"diff @set -o @diff.{ending}" for ending in ("txt", "html", "json", "csv")),
    ):
        result = run(*(home / word[1:] if word[0] == "@" else word for word in line.split()))
        assert result.exit_code == line.startswith("diff"), (line, result.output)
    return {path.relative_to(home): path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_no_file_depends_on_the_folder_or_the_time(tmp_path):
    here, there = (a_leagues_files(tmp_path / name) for name in ("here", "far/away"))
    assert here.keys() == there.keys() > {Path("set/cards.pdf"), Path("diff.json")}
    assert [name for name in here if here[name] != there[name]] == []

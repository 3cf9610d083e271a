"""Every `statcards` command that the manual shows is run, page by page, as it stands.

To keep that quick, builds stop at the YAML, a long range of years is cut to its last five, and a
replay plays one short season. The tests of careers and of the replay do those at full length.
"""

import re
import shlex
import shutil
from functools import cache

import pytest
from PIL import Image

import statcards
from helpers import RAW, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The tutorial and the page in the browser have tests of their own.
PAGES = [page for page in PAGES if page.stem not in ("tutorial", "web")]
BUILDS = ("season", "build", "boxers", "horses", "merge")
SHORT_REPLAYS = {"--series", "--one-game", "--away", "--games", "--calls"}
COMMAND = re.compile(r"(?m)(?:^ *|\| `)statcards ((?:(?!  )[^`#\n])+)")
# What a page supposes that its reader has made already.
MADE_BEFORE = {
    "build/1976-season-first": "season 1976",
    "season-1927": "season 1927 --team Yankees --team Athletics",
    "season-1975": "season 1975 --team Reds",
    "build/week-1": "season 1976 --team Reds",
    "build/week-2": "season 1976 --team Reds --regress 50",
    "build/week-3": "season 1976 --team Reds --regress 90",
}
BATTERS = "Name,Team,AB,H,2B,3B,HR,BB,SO\nAl Quill,Tigers,100,30,6,1,4,10,20\n"
BOXERS = "Name,Boxer Rating,Punches Landed,HP,DEF,KDR 1,KOR\nAl Quill,9,1-41,7,-2,3,2\n"
# The reader's own files. A file's content says what it is, so text serves for a workbook.
FILES = {
    **dict.fromkeys(("league.xlsx", "mets.csv", "stats.csv"), BATTERS),
    **{f"league-{year}.xlsx": BATTERS for year in (2023, 2024, 2025)},
    "boxers.xlsx": BOXERS,
    "names.txt": "Old Tom\nSteeple Jack\n",
    "my-horses.csv": "Horse,Strengths,Bonus\nOld Tom,7 8 9 6 4 3 3 1,5\n",
    "draft.csv": "Player,Year,Owner\nBabe Ruth,1927,Ann\nLefty Grove,1927,Ben\n",
    "house.yaml": "- {card: John Denny, rating: home run, value: 20, reason: His park}\n",
    "teams.csv": "Team,Color\nAnn,#0b5f6b\n",
    "draft-list.xlsx": "Name,Owner\nPete Rose,Ann\nJoe Morgan,Ben\n",
}


def horse_owners():
    horses = statcards.build_horses(count=36).cards
    return "Name,Owner\n" + "".join(f"{card['name']},Ann\n" for card in horses)


def last_years(word):
    years = re.fullmatch(r"(\d{4})-(\d{4})", word)
    return f"{max(int(years[1]), int(years[2]) - 4)}-{years[2]}" if years else word


def quick(words):
    words = list(map(last_years, words))
    if words[0] in BUILDS and "--only" not in words and "--template" not in words:
        return [*words, "--only", "yaml"]
    if words[0] == "print":
        return [*words, "--only", "html"]
    if words[0] == "replay" and not SHORT_REPLAYS & set(words):
        words = [*words, "--games", "12"]
    return [*words, "--seasons", "1"] if "--seasons" in words else words


def examples(page):
    # A sentence may begin with the name too, but not in a block of code or in a table.
    shown = re.findall(r"(?ms)^```.*?^```|^(?:  |\|)[^\n]*", page.read_text(encoding="utf-8"))
    found = map(shlex.split, COMMAND.findall("\n".join(shown)))
    # Capitals stand for the reader's own words.
    return [words for words in found if not {"OLD", "SET", "FILE", "GAME", "web"} & set(words)]


def shown_files(page):
    """A page that says "Save this as `hawks.csv`", or the like, shows the file below."""
    text = page.read_text(encoding="utf-8")
    pattern = r"`([\w-]+\.(?:csv|yaml|txt))`[^`]*?\n\n(?:```\w*\n((?s:.*?))```|((?:    .*\n)+))"
    for name, fenced, indented in re.findall(pattern, text):
        if "statcards " not in (body := fenced or re.sub("(?m)^    ", "", indented)):
            yield name, body


@pytest.fixture(scope="module")
def made_before(tmp_path_factory):
    """Each of those sets is built once, for all the pages."""

    @cache
    def made(name):
        folder = tmp_path_factory.mktemp("made")
        assert run(*quick(shlex.split(MADE_BEFORE[name])), "-o", folder).exit_code == 0
        return folder

    return made


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p)], ids=lambda page: page.stem)
def test_the_examples_run(page, tmp_path, monkeypatch, made_before):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "raw", "raw")
    shutil.copytree(RAW, "lahman")
    (tmp_path / "art").mkdir()
    Image.new("RGB", (60, 60), "teal").save(tmp_path / "art" / "Ann.png")
    for name in ("Batting", "Pitching"):
        shutil.copy(RAW / f"{name}.csv", f"{name.lower()}.csv")
    for name, body in (FILES | dict(shown_files(page))).items():
        (tmp_path / name).write_text(body, encoding="utf-8")
    for words in examples(page):
        for folder in MADE_BEFORE.keys() & set(words):
            if not (tmp_path / folder).exists():
                shutil.copytree(made_before(folder), folder)
        if words[0] == "horses" and "--owners" in words:
            (tmp_path / "owners.csv").write_text(horse_owners(), encoding="utf-8")
            words = [*words, "--owners", "owners.csv"]
        if "--template" in words:
            words = [*words, "-o", "blank"]
        result = run(*quick(words))
        assert result.exit_code == (words[0] == "diff"), (words, result.output)

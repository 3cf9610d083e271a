"""Every `statcards` command that the manual shows is run, page by page, as it stands.
What it wrote or said is then compared with what it asked for.

To keep that quick, builds stop at the YAML, a long range of years is cut to its last five, and a
replay plays one short season. The tests of careers and of the replay do those at full length.
"""

import json
import re
import shlex
import shutil
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

import statcards
from helpers import RAW, ROOT, run
from statcards.cardset.choose import cards_named, each_named, group_named, groups_of
from statcards.cardset.game import spelled
from statcards.games import SHIPPED, game_of
from statcards.names import fold

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The tutorials and the page in the browser have tests of their own.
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
    general = {"OLD", "SET", "FILE", "FILE...", "SOURCE...", "GAME", "web"}
    return [words for words in found if not general & set(words)]


def shown_files(page):
    """A page that says "Save this as `hawks.csv`", or the like, shows the file below."""
    text = page.read_text(encoding="utf-8")
    pattern = r"`([\w-]+\.(?:csv|yaml|txt))`[^`]*?\n\n(?:```\w*\n((?s:.*?))```|((?:    .*\n)+))"
    for name, fenced, indented in re.findall(pattern, text):
        if "statcards " not in (body := fenced or re.sub("(?m)^    ", "", indented)):
            yield name, body


def values(flag, words):
    return [value for before, value in pairwise(words) if before == flag]


def check_files(words, said):
    """Whatever a command says that it wrote is there, in the place that was asked for."""
    paths = list(map(Path, re.findall(r"(?m)^Wrote (?:\d+ (?:more )?files? in )?(.+)$", said)))
    assert paths, (words, said)
    places = [
        Path(each) for flag in ("-o", "--out", "--update-pack") for each in values(flag, words)
    ]
    for path in paths:
        assert any(path.iterdir()) if path.is_dir() else path.stat().st_size
        assert not places or any(map(path.is_relative_to, places)), (words, path)
    return paths


def check_build(words, said):
    """The set holds the teams, players and choices that the command names."""
    for path in (each for each in check_files(words, said) if each.name == "cards.yaml"):
        cardset = statcards.load(path)
        game = game_of(cardset)
        assert f"{len(cardset.cards):,} card" in said
        groups = groups_of(cardset, game)
        if teams := each_named(values("--team", words) + values("--division", words)):
            named = {group_named(groups, each, "team") for each in teams}
            assert named == set(groups), words
        if players := values("--player", words):
            ids = {card["id"] for each in players for card in cards_named(cardset.cards, each)}
            assert ids == {card["id"] for card in cardset.cards}, words
        stated = {"title": cardset.title, "edition": cardset.edition} | game.parameters
        stated |= cardset.settings
        chosen = [each.split("=") for each in values("--set", words)]
        chosen += [(flag[2:].replace("-", "_"), value) for flag, value in pairwise(words)]
        for name, value in chosen:
            if name in stated and not isinstance(stated[name], bool):
                assert spelled(stated[name]) == value, (words, name)
        if "--overrides" in words:
            assert any(card.get("overrides") for card in cardset.cards)


def check_report(words, said):
    """It is about the set or the card that was named, and is in the format that was asked for."""
    if {"-o", "--update-pack"} & set(words):
        check_files(words, said)
    elif values("--format", words) == ["json"]:
        assert json.loads(said)
    elif words[0] == "explain":
        assert fold(words[2]) in fold(said.splitlines()[0]) and "\n1. " in said
        assert "differs from this working" not in said
    elif words[0] == "validate":
        assert "is valid" in said
    elif words[0] == "diff":
        assert re.search(r"\d (-> |→ )\d|\d+ changed", said), said
    elif words[0] == "check":
        assert "PASSED" in said
    elif words[0] == "odds":
        assert words[2] in said and words[3] in said and re.search(r"\d%", said)
    elif words[0] == "replay":
        assert len(re.findall(r"(?m)^.*\d.*$", said)) > 5, said
    else:
        assert all(f"{name}: " in said for name in SHIPPED)


CHECKS = dict.fromkeys(BUILDS, check_build)
CHECKS |= dict.fromkeys(("explain", "validate", "diff", "check", "games"), check_report)
CHECKS |= dict.fromkeys(("odds", "replay"), check_report)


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
        CHECKS.get(words[0], check_files)(quick(words), result.stdout)

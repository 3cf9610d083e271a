"""Jobs that are killed, that fail half way, or that are aimed at a set; and what is shared."""

import os
import signal
import subprocess
import sys
import zipfile

import pytest

import statcards
from helpers import ROOT, run
from statcards.export import tts
from statcards.export.options import TARGETS
from statcards.problems import Problem, Report
from statcards.store.folder import Writing
from statcards.store.swap import scratch

BOXERS = ROOT / "raw" / "boxers" / "published.csv"
NAMES = ("a.png", "inner/b.png", "inner/c.png")
# Writes NAMES, and sends itself a signal after some of its moves.
JOB = """
import os, pathlib, sys
from statcards.problems import Report
from statcards.store.folder import Writing

folder, text, moves, number, *names = sys.argv[1:]
move, done = pathlib.Path.replace, []

def counted(source, target):
    done.append(move(source, target))
    if len(done) == int(moves):
        os.kill(os.getpid(), int(number))

pathlib.Path.replace = counted
with Writing(Report()) as writing:
    writing.add(pathlib.Path(folder), [(name, text.encode()) for name in names])
"""


def write(folder, text):
    with Writing(Report()) as writing:
        writing.add(folder, [(name, text.encode()) for name in NAMES])


def ended(folder, text, moves, number):
    words = map(str, (folder, text, moves, int(number), *NAMES))
    assert subprocess.run([sys.executable, "-c", JOB, *words], check=False).returncode


def texts(folder):
    return {(folder / name).read_text() for name in NAMES}


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def hidden_folders(folder):
    return [path for path in folder.rglob(".*") if path.is_dir()]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_closed_terminal_waits_for_the_swap(name, tmp_path):
    write(tmp_path, "old")
    ended(tmp_path, "new", 3, getattr(signal, name))
    assert texts(tmp_path) == {"new"}
    assert not hidden_folders(tmp_path)


@pytest.mark.parametrize("moves", [1, 3, 5, 6])
def test_the_job_after_two_that_were_killed_mends_all(moves, tmp_path):
    write(tmp_path, "first")
    for text, after in (("second", 4), ("third", moves)):
        ended(tmp_path, text, after, getattr(signal, "SIGKILL", signal.SIGTERM))
    assert len(hidden_folders(tmp_path)) == 1
    write(tmp_path, "last")
    assert texts(tmp_path) == {"last"}
    assert not hidden_folders(tmp_path)


def test_leftovers_go_but_not_the_folder_of_a_job_that_is_running(tmp_path):
    left = tmp_path / "inner" / ".statcards-0123456789ab"
    left.mkdir(parents=True)
    (left / "new").write_text("left")
    with scratch(tmp_path) as in_use:
        write(tmp_path, "new")
        assert hidden_folders(tmp_path) == [in_use]


def test_a_late_error_leaves_every_folder_as_it_was(tmp_path):
    write(tmp_path / "one", "old")
    before, report = everything(tmp_path), Report(strict=True)
    with pytest.raises(statcards.InputError), Writing(report) as writing:
        for folder in ("one", "new/two"):
            writing.add(tmp_path / folder, [("a.png", b"new")])
        report.warn(Problem("doubtful", "Hm."))
    assert everything(tmp_path) == before


def test_a_range_of_years_is_written_whole_or_not_at_all(tmp_path):
    words = ("season", "1871-1872", "--only", "yaml", "-o", tmp_path, "--game", "deadball")
    # That nobody has this name is known only after the last year.
    result = run(*words, "--player", "Al Spalding", "--player", "Nobody Atall", "--strict")
    assert (result.exit_code, everything(tmp_path)) == (2, {})
    (tmp_path / "1872").mkdir()
    (tmp_path / "1872" / "cards.yaml").write_text("mine")
    before = everything(tmp_path)
    assert run(*words).exit_code == 2
    assert everything(tmp_path) == before


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Two sets of boxers, the second with fewer, and a list of owners."""
    monkeypatch.chdir(tmp_path)
    boxers = statcards.build_boxers(BOXERS)
    statcards.save(boxers, "old", only="html")
    name = boxers.cards[0]["name"]
    statcards.save(statcards.build("title-bout-mini", BOXERS, player=name), "new", only="yaml")
    (tmp_path / "owners.csv").write_text(f"Name,Owner\n{name},Al\n")
    (tmp_path / "set.txt").write_bytes((tmp_path / "old" / "cards.yaml").read_bytes())
    return tmp_path


def test_a_strict_diff_that_fails_writes_no_report(home):
    before = everything(home)
    result = run("diff", "old", "new", "-o", "changes.txt", "--update-pack", "pack", "--strict")
    assert "different choices" in result.output
    assert (result.exit_code, everything(home)) == (2, before)


@pytest.mark.parametrize(
    "command",
    [
        "diff old new -o old/cards.yaml",
        "diff old new -o old/cards.html",
        "diff old new -o old/house-ratings.yaml",
        "diff old new -o set.txt",
        "diff old new --owners owners.csv -o owners.csv",
        "check old -o new/cards.yaml",
        "check set.txt -o set.txt",
        "new old/cards.yaml --from deadball",
    ],
)
def test_force_puts_nothing_else_in_the_place_of_a_set(command, home):
    before = everything(home)
    result = run(*command.split(), "--force")
    assert (result.exit_code, everything(home)) == (2, before)


def test_nothing_that_is_written_names_a_folder_on_this_computer(tmp_path, monkeypatch):
    monkeypatch.setattr(tts, "DPI", 30)
    private, out = tmp_path / "alices-home", tmp_path / "alices-home" / "out"
    private.mkdir()
    (private / "mine.yaml").write_text("extends: title-bout-mini\n")
    (private / "look.csv").write_text("Division,Color\nHeavyweight,navy\n")
    (private / "boxers.csv").write_bytes(BOXERS.read_bytes())
    name = statcards.build_boxers(BOXERS).cards[0]["name"]
    (private / "house.yaml").write_text(f"- {{card: {name}, rating: base, value: 9, reason: age}}")
    build = ("build", private / "mine.yaml", private / "boxers.csv", "--player", name)
    old, new = out / "old", out / "new"
    commands = [
        (*build, "-o", old, "--look", private / "look.csv"),
        (*build, "-o", new, "--overrides", private / "house.yaml", "--only", "yaml"),
        ("diff", old, new, "--update-pack", out / "pack"),
        *(("diff", old, new, "-o", out / f"diff.{each}") for each in ("html", "json", "csv", "md")),
        *(("check", old, "-o", out / f"check.{each}") for each in ("html", "json")),
        *(("export", old, "--to", target) for target in TARGETS),
    ]
    for words in commands:
        result = run(*words)
        assert result.exit_code < 2, result.output
    for path in (each for each in out.rglob("*") if each.is_file()):
        data = path.read_bytes()
        if path.suffix == ".xlsx":
            with zipfile.ZipFile(path) as book:
                data = b"".join(map(book.read, book.namelist()))
        assert b"alices-home" not in data, path

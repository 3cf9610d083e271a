import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import statcards
from helpers import run
from statcards.problems import InputError, Report
from statcards.store.folder import Writing
from statcards.store.report import add_report, report_format
from statcards.store.seal import LEDGER

RELEASED = Path(__file__).parents[1] / "released"
HORSES = RELEASED / "format-1" / "sets" / "win-place-show.yaml"
LEAGUE = statcards.CardSet("fifty-fifty", "Tuesday League", "week 1")

FIRST = {
    "cards.yaml": b"edition: 1\n",
    "cards.html": b"<p>1\n",
    "cards.pdf": b"%PDF 1\nstartxref\n0",
}
SECOND = {name: data.replace(b"1", b"2") for name, data in FIRST.items()}


def write_files(folder, files, force=False, **how):
    with Writing(Report()) as writing:
        return writing.add(folder, files.items(), force, **how)


def save_report(path, text, form, command, cardset):
    with Writing(Report()) as writing:
        add_report(writing, path, text, form, command, cardset, force=False)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def refusal_of(folder, files):
    before = contents(folder)
    with pytest.raises(InputError) as refusal:
        write_files(folder, files)
    assert contents(folder) == before
    return [(problem.code, Path(problem.file).name) for problem in refusal.value.problems]


def test_a_changed_set_keeps_the_one_before(tmp_path):
    write_files(tmp_path, FIRST)
    old = (tmp_path / "cards.yaml").read_bytes()
    assert write_files(tmp_path, FIRST).previous is None
    assert write_files(tmp_path, SECOND).previous.read_bytes() == old


def test_edited_and_foreign_files_are_not_replaced(tmp_path):
    write_files(tmp_path, FIRST)
    with (tmp_path / "cards.yaml").open("a") as stream:
        stream.write("# my note\n")
    (tmp_path / "cards.pdf").write_bytes(b"%PDF my scans")
    assert refusal_of(tmp_path, SECOND) == [
        ("edited-file", "cards.yaml"),
        ("foreign-file", "cards.pdf"),
    ]


def test_other_line_ends_are_no_edit(tmp_path):
    write_files(tmp_path, FIRST)
    path = tmp_path / "cards.yaml"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    write_files(tmp_path, SECOND)
    assert b"edition: 2" in path.read_bytes()


def test_a_forced_build_keeps_the_edited_set_for_good(tmp_path):
    (tmp_path / "cards.yaml").write_bytes(b"my work")
    kept = write_files(tmp_path, FIRST, force=True).previous
    write_files(tmp_path, SECOND)
    write_files(tmp_path, FIRST)
    assert kept.read_bytes() == b"my work"


def fail_on(monkeypatch, name, error):
    move = Path.replace

    def failing(source, target):
        if source.suffix != ".old" and target.name == name:
            raise error
        return move(source, target)

    monkeypatch.setattr(Path, "replace", failing)


def test_a_pdf_held_by_a_viewer(tmp_path, monkeypatch):
    write_files(tmp_path, FIRST)
    fail_on(monkeypatch, "cards.pdf", PermissionError(13, "Access is denied"))
    assert refusal_of(tmp_path, SECOND) == [("file-in-use", "cards.pdf")]


def test_an_interrupted_build_leaves_the_earlier_files(tmp_path, monkeypatch):
    write_files(tmp_path, FIRST)
    before = contents(tmp_path)
    fail_on(monkeypatch, "cards.html", KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write_files(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_a_file_where_the_folder_should_be(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(InputError) as refusal:
        write_files(tmp_path / "out", FIRST)
    assert refusal.value.problems[0].code == "cannot-write"


def edition(number, title="A"):
    return {"cards.yaml": f"title: {title}\nedition: {number}\n".encode()}


def test_previous_is_the_set_before_even_after_it_was_edited(tmp_path):
    write_files(tmp_path, edition(1))
    previous = write_files(tmp_path, edition(2)).previous
    previous.write_bytes(mine := previous.read_bytes() + b"# mine\n")
    for number in (3, 4):
        assert write_files(tmp_path, edition(number)).previous == previous
        assert previous.read_bytes().endswith(b"edition: %d\n" % (number - 1))
    assert [path.read_bytes() for path in tmp_path.glob("*kept*")] == [mine]


def test_another_set_that_was_built_over_is_never_dropped(tmp_path):
    write_files(tmp_path, edition(1, "Other"))
    for number in (1, 2, 3):
        write_files(tmp_path, edition(number))
    (kept,) = tmp_path.glob("*kept*")
    assert b"title: Other" in kept.read_bytes()


@pytest.mark.parametrize("name", ["deck.png", "deck.json", "deck.xlsx", "deck"])
def test_any_kind_of_file_is_written_as_it_is_and_guarded(name, tmp_path):
    for data in (b"\0one\r\n", b"\0two\r\n"):
        write_files(tmp_path, {name: data})
        assert (tmp_path / name).read_bytes() == data
    (tmp_path / name).write_bytes(b"\0two\n")
    assert refusal_of(tmp_path, {name: b"three"}) == [("edited-file", name)]


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_a_sweep_removes_only_our_own_untouched_files(kind, tmp_path):
    def write(*names):
        files = {f"teams/{name}.{kind}": b"%PDF\0\nstartxref" for name in names}
        write_files(tmp_path, files, sweep=["teams/*"])

    teams = tmp_path / "teams"
    write("expos", "mets", "reds")
    shutil.copy(teams / f"expos.{kind}", teams / f"expos-for-al.{kind}")
    (teams / f"mets.{kind}").write_bytes((teams / f"mets.{kind}").read_bytes() + b"a note")
    (teams / f"scan.{kind}").write_bytes(b"mine")
    write("nationals", "reds")
    left = {path.stem for path in teams.glob(f"*.{kind}")}
    assert left == {"expos-for-al", "mets", "nationals", "reds", "scan"}


def test_a_renamed_division_leaves_no_pdf_behind(tmp_path):
    boxers = statcards.load(HORSES.with_name("title-bout-mini.yaml"))
    statcards.save(boxers, tmp_path, pdf_per_team=True)
    for each in boxers.cards:
        each["division"] = each["division"].replace("heavy", "cruiser")
    statcards.save(boxers, tmp_path, pdf_per_team=True)
    assert {path.stem for path in tmp_path.glob("*/*.pdf")} == {"cruiserweight", "middleweight"}


def refused(write, *arguments, **options):
    with pytest.raises(InputError) as refusal:
        write(*arguments, **options)
    return refusal.value.problems[0].code


def test_sheets_replace_only_those_of_the_same_set(tmp_path):
    first, second = (statcards.build_horses(seed=seed, title="Derby") for seed in (1, 2))
    home, handouts = tmp_path / "home", tmp_path / "handouts"
    statcards.save(first, home, only="html")
    assert refused(statcards.print_sheets, second, home, only="html") == "other-set"
    for paper in ("a4", "letter"):
        for folder in (home, handouts):
            statcards.print_sheets(first, folder, only="html", paper=paper)
    other = replace(second, title="Oaks")
    assert refused(statcards.print_sheets, other, handouts, only="html") == "other-set"
    assert refused(statcards.save, other, handouts, only="html") == "other-set"
    statcards.print_sheets(other, handouts, only="html", force=True)
    assert "Oaks" in (handouts / "cards.html").read_text(encoding="utf-8")


def test_a_set_that_was_edited_by_hand_prints_over_its_own_sheets(tmp_path):
    path, page = statcards.save(HORSES, tmp_path, only="html")
    path.write_bytes(path.read_bytes().replace(b"edition: ", b"# mine\nedition: late "))
    assert run("print", tmp_path, "--only", "html").exit_code == 0
    assert "(late " in page.read_text(encoding="utf-8")


def test_sheets_printed_beside_another_set_are_not_taken_for_its_own(tmp_path):
    statcards.save(HORSES, tmp_path, only="yaml")
    statcards.print_sheets(statcards.build_horses(seed=2), tmp_path, only="html")
    assert refused(statcards.print_sheets, HORSES, tmp_path, only="html") == "other-set"


def test_sheets_of_the_first_release_go_by_their_title(tmp_path):
    (page,) = statcards.print_sheets(HORSES, tmp_path, only="html")
    page.write_bytes(re.sub(rb"(statcards checksum \w+) of \w+", rb"\1", page.read_bytes()))
    other = replace(statcards.load(HORSES), title="Oaks")
    assert refused(statcards.print_sheets, other, tmp_path, only="html") == "other-set"
    statcards.print_sheets(HORSES, tmp_path, only="html", paper="a4")


@pytest.mark.parametrize("name", ["r.txt", "r.json", "r.html", "r.md", "r.csv"])
def test_a_report_replaces_only_its_own_unedited_forerunner(name, tmp_path):
    def save(text, command="diff", cardset=LEAGUE):
        save_report(path, text, "json", command, cardset)

    path = tmp_path / name
    path.write_text("My notes on statcards\n")
    assert refused(save, "[1]") == "foreign-file"
    path.unlink()
    save("[1]")
    save("[2]", cardset=replace(LEAGUE, edition="week 2"))
    assert json.loads(path.read_bytes()) == [2]
    assert refused(save, "[3]", "check") == "other-set"
    assert refused(save, "[3]", cardset=replace(LEAGUE, title="Other")) == "other-set"
    path.write_text("[2] and my comments")
    assert refused(save, "[3]") == "edited-file"
    (tmp_path / LEDGER).write_text("[damaged")
    assert refused(save, "[3]") == "foreign-file"
    assert path.read_text() == "[2] and my comments"


def test_a_report_does_not_replace_a_set_or_a_sheet(tmp_path):
    for path in write_files(tmp_path, FIRST).files:
        assert refused(save_report, path, "text", "text", "diff", LEAGUE) == "in-the-way"


@pytest.mark.parametrize(
    ("chosen", "name", "expected"),
    [(None, "a.HTM", "html"), (None, "a.md", "text"), ("json", "a.html", "json")],
)
def test_the_format_of_a_report(chosen, name, expected):
    assert report_format(chosen, Path(name), ("text", "json", "html")) == expected

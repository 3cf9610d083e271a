from pathlib import Path

import pytest

from statcards.problems import InputError
from statcards.store.folder import write_files

FIRST = {
    "cards.yaml": b"edition: 1\n",
    "cards.html": b"<p>1\n",
    "cards.pdf": b"%PDF 1\nstartxref\n0",
}
SECOND = {name: data.replace(b"1", b"2") for name, data in FIRST.items()}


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

    def replace(source, target):
        if (source.name, target.name) == ("new", name):
            raise error
        return move(source, target)

    monkeypatch.setattr(Path, "replace", replace)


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

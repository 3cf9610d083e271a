import codecs

import pytest

from statcards.problems import InputError
from statcards.read import text

NAMES = ["José Ramírez", "Ángel Muñoz", "Édgar Peña", "Jürgen Böhm", "François Côté", "Pat O’Neil"]


def code_of(call, *args):
    with pytest.raises(InputError) as caught:
        call(*args)
    return caught.value.problems[0].code


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_one_name_is_enough_to_tell_the_encoding(name, encoding):
    typed = f"Name,AB\r\n{name},4\r\n"
    assert text.decode(typed.encode(encoding), "f") == typed


def test_lines_added_in_another_encoding():
    data = codecs.BOM_UTF8 + "Peña\n".encode() + "Muñoz\n".encode("cp1252")
    assert text.decode(data, "f") == "Peña\nMuñoz\n"


@pytest.mark.parametrize(
    "name, encoding",
    [("山田太郎", "cp932"), ("김가람", "cp949"), ("王小明", "gbk"), ("王小明", "big5")],
)
def test_the_encodings_of_east_asia(name, encoding):
    typed = f"Name,AB\r\n{name},4\r\n"
    assert text.decode(typed.encode(encoding), "f") == typed


@pytest.mark.parametrize("name, encoding", [("Иван Петров", "cp1251"), ("Νίκος Παπάς", "cp1253")])
def test_another_script_is_refused_and_not_garbled(name, encoding):
    assert code_of(text.decode, f"Name\n{name}\n".encode(encoding), "f") == "unknown-encoding"


def test_a_picture_is_not_text():
    assert (
        code_of(text.decode, b"GIF89a\x01\x00\x01\x00\x00\x00\x00;abcdefghijk", "f") == "not-text"
    )


@pytest.mark.parametrize(
    "cell",
    [
        "Luis Peña",
        " Luis\xa0 Pen\u0303a\u200b",
        "Luis PeÃ±a",
        "Luis Pe√±a",
        "\x1b[1mLuis\nPeña\x1b[0m",
    ],
)
def test_tidy(cell):
    assert text.tidy(cell) == "Luis Peña"


def test_files_that_cannot_be_had(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "LARGEST_FILE", 10)
    (tmp_path / "big").write_bytes(b"x" * 11)
    assert code_of(text.read_bytes, tmp_path / "big") == "too-large"
    assert code_of(text.read_bytes, tmp_path / "none") == "missing-file"
    assert code_of(text.read_bytes, tmp_path) == "not-a-file"

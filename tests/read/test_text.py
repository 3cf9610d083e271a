import codecs

import pytest

from statcards.problems import InputError, Report
from statcards.read import text

NAMES = ["José Ramírez", "Ángel Muñoz", "Édgar Peña", "Jürgen Böhm", "François Côté", "Pat O’Neil"]


def code_of(call, *args):
    with pytest.raises(InputError) as caught:
        call(*args)
    return caught.value.problems[0].code


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_name_is_enough_to_tell_a_western_encoding(name, encoding):
    typed = f"Name,Team,AB,H,2B,3B,HR,BB,SO\r\n{name},Owls,100,30,6,1,4,10,20\r\nBo Zent,Hawks"
    assert text.decode(typed.encode(encoding), "f") == typed


def test_lines_added_in_another_encoding():
    data = codecs.BOM_UTF8 + "Al Peña\n".encode() + "Bo Muñoz\n".encode("cp1252")
    assert list(map(text.tidy, text.decode(data, "f").splitlines())) == ["Al Peña", "Bo Muñoz"]


@pytest.mark.parametrize(
    "names, encoding",
    [
        (["山田太郎", "佐藤健", "鈴木一郎"], "cp932"),
        (["김가람", "이정후", "박민수"], "euc_kr"),
        (["王小明", "李伟", "张强"], "gb2312"),
        (["王小明", "陳傑憲", "林立"], "big5"),
        (["Иван Петров", "Олег Смирнов", "Анна Волкова"], "cp1251"),
        (NAMES, "cp1252"),
    ],
)
def test_a_file_that_is_not_unicode_is_read_and_a_name_is_shown(names, encoding):
    typed, report = "Name,AB\r\n" + "".join(f"{name},4\r\n" for name in names), Report()
    assert text.decode(typed.encode(encoding), "f", report) == typed
    (remark,) = report.remarks
    assert f'({encoding}), which gives "{names[0]}"' in remark
    assert "CSV UTF-8" in remark


def test_unicode_needs_no_remark():
    report = Report()
    assert text.decode("Name\nPeña".encode(), "f", report) == "Name\nPeña"
    assert (text.decode(b"", "f", report), report.remarks) == ("", [])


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

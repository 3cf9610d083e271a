import datetime
import hashlib

import pytest
import xlsxwriter

from statcards.problems import InputError, Report
from statcards.read import tables, workbook
from statcards.read.columns import Column
from statcards.read.lists import read_list, records_of
from statcards.read.tables import read_tables

COLUMNS = [Column("who", ["Name"]), Column("score", ["Best Score"])]


def records(path):
    return records_of(read_list(path, COLUMNS, lambda header: "score" in header, "", Report()))


def read(path):
    return [(record.row, record.text("who"), record.text("score")) for record in records(path)]


def fault(path):
    with pytest.raises(InputError) as caught:
        read(path)
    return caught.value.problems[0].code, caught.value.problems[0].row


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "t.csv").write_bytes(text.encode())
        return tmp_path / "t.csv"

    return save


@pytest.mark.parametrize(
    "text, row",
    [
        ('Name,Best Score\n"Lee, Al","1,5"', 2),
        ("Name;Best Score\r\nLee, Al;1,5\r\n;\r\n", 2),
        ("BEST_SCORE \tname\r1,5\tLee, Al\r", 2),
        ("sep=;\nName;Best Score\nLee, Al;1,5", 3),
        ("Scores, by name, for May\n\nName;Best Score\nName;Best Score\nLee, Al;1,5", 5),
        ('Name, Best Score\r\r\n"Lee,\nAl", "1,5"', 2),
        ('"Name;Best Score"\n"Lee, Al;1,5"', 2),
        ('[{"Name": "Lee, Al", "Best Score": "1,5"}]', 1),
        ('{"count": 1, "data": [{"name": "Lee, Al", "stats": {"best score": "1,5"}}]}', 1),
        ('[["Name", "Best Score"], ["Lee, Al", "1,5"]]', 1),
        ("<table><tr><th>Name<th>Best Score<tr><td><a>Lee,&nbsp;Al</a></td><td>1,5</table>", 2),
    ],
)
def test_ways_of_saving_one_table(saved, text, row):
    assert read(saved(text)) == [(row, "Lee, Al", "1,5")]


def test_a_nickname_in_quotes_does_not_swallow_rows(saved):
    rows = read(saved('Name,Best Score\nAl "Ace" Lee,1\n"Big" Bo,2\nCy,3'))
    assert rows == [(2, 'Al "Ace" Lee', "1"), (3, "Big Bo", "2"), (4, "Cy", "3")]


@pytest.mark.parametrize("rest", ["Bo,2\nCy,3", 'Bo,2\nCy,3\nDi",4'])
def test_an_unclosed_quote_is_an_error(saved, rest):
    assert fault(saved(f'Name,Best Score\n"Al,1\n{rest}')) == ("unclosed-quote", 2)


@pytest.mark.parametrize(
    "text, code",
    [
        ("%PDF-1.7", "unsupported-format"),
        ('[{"Name": "Al"', "bad-json"),
        ('{"Name": "Al"}', "no-records"),
        ("<html><p>Not found</p></html>", "unsupported-format"),
        ("PK\x03\x04 and no more", "damaged-file"),
        ("a,b\n" * 12, "too-large"),
    ],
)
def test_what_is_refused(saved, monkeypatch, text, code):
    monkeypatch.setattr(tables, "MOST_ROWS", 10)
    assert fault(saved(text))[0] == code


def test_a_workbook_keeps_its_rows_dates_and_errors(tmp_path):
    path = tmp_path / "book.xlsx"
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet("May")
        sheet.write_row("B3", ["Name", "Best Score"])
        sheet.write_row("B4", ["NA", 6.1])
        sheet.write_column("B6", ["Bo", "Cy"])
        sheet.write("C6", datetime.date(1939, 1, 1), book.add_format({"num_format": "mmm-yy"}))
        sheet.write_formula("C7", "=1/0", None, "#DIV/0!")
        book.add_worksheet("Old").hide()
    (table,) = read_tables(path)
    assert table.source == {
        "file": "book.xlsx",
        "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
    }
    first, dated, broken = records(path)
    assert (first.row, first.text("who"), first.text("score")) == (4, "NA", "6.1")
    assert dated.text("score") == "1939-01-01 00:00:00"
    problem = broken.problem("score", "code", "Message.")
    assert (problem.sheet, problem.row, problem.column) == ("May", 7, "Best Score")
    assert problem.value == "#DIV/0!"


def test_csv_pasted_into_one_column_of_a_workbook(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        book.add_worksheet().write_column("A1", ["Name,Best Score", "Al,1"])
    assert read(tmp_path / "book.xlsx") == [(2, "Al", "1")]


@pytest.mark.parametrize("cell, unpacked", [("XFD1048576", 10**9), ("B2", 1000)])
def test_a_workbook_past_the_limits(tmp_path, monkeypatch, cell, unpacked):
    monkeypatch.setattr(workbook, "LARGEST_UNPACKED", unpacked)
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        book.add_worksheet().write(cell, 1)
    assert fault(tmp_path / "book.xlsx")[0] == "too-large"

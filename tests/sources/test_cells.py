import pytest

from statcards.read.numbers import Unreadable
from statcards.read.units import Unit
from statcards.read.values import figure
from statcards.sports.baseball.sources.statline import read_positions
from statcards.sports.baseball.sources.vocabulary import count_column


def count(cell):
    return figure(count_column("h"), cell, unit=Unit(thousands=","))


def innings(cell):
    return figure(count_column("innings"), cell, unit=Unit(thousands=","))


@pytest.mark.parametrize(
    "cell, outs",
    [
        *(("6", 18), ("6.1", 19), ("6,2", 20), ("6.33", 19), ("6.333", 19), ("6.67", 20)),
        *(("6 1/3", 19), ("6⅔", 20), ("2/3", 2), (".1", 1), ("6.099999904", 19)),
        *(("1,432.1", 4297), ("0.0", 0), ("", None)),
    ],
)
def test_innings(cell, outs):
    assert innings(cell) == (outs and pytest.approx(outs / 3))


@pytest.mark.parametrize("cell", ["1234", "1,234", "1 234", "1234.0", "1.234E3", "１２３４"])
def test_counts(cell):
    assert count(cell) == 1234


@pytest.mark.parametrize(
    "read, cell, code",
    [
        (count, "12.5", "bad-value"),
        (count, "0.300", "bad-value"),
        (count, "1e30", "bad-value"),
        (count, "-3", "bad-value"),
        (count, "many", "bad-value"),
        (count, "#REF!", "bad-value"),
        (innings, "6.5", "not-innings"),
        (innings, "06. Jan", "spreadsheet-date"),
    ],
)
def test_what_is_not_a_count(read, cell, code):
    with pytest.raises(Unreadable) as caught:
        read(cell)
    assert caught.value.args[0] == code


@pytest.mark.parametrize(
    "cell, expected",
    [
        ("*87/DH", "CF LF DH"),
        ("DH", "DH"),
        ("2B/ss", "2B SS"),
        ("RP", "P"),
        ("-2.5", ""),
        ("UT", ""),
    ],
)
def test_positions(cell, expected):
    assert read_positions(cell) == tuple(expected.split())

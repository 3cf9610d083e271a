import pytest

from statcards.sports.baseball.sources import labels, numbers


@pytest.mark.parametrize(
    "cell, outs",
    [
        *(("6", 18), ("6.1", 19), ("6,2", 20), ("6.33", 19), ("6.333", 19), ("6.67", 20)),
        *(("6 1/3", 19), ("6⅔", 20), ("2/3", 2), (".1", 1), ("6.099999904", 19)),
        *(("1,432.1", 4297), ("0.0", 0), ("", None)),
    ],
)
def test_innings(cell, outs):
    assert numbers.outs(cell) == outs


@pytest.mark.parametrize(
    "cell", ["1234", "1,234", "1.234", "1 234", "1234.0", "1.234E3", "１２３４"]
)
def test_counts(cell):
    assert numbers.count(cell) == 1234


@pytest.mark.parametrize(
    "read, cell, code",
    [
        (numbers.count, "12.5", "not-a-count"),
        (numbers.count, "0.300", "not-a-count"),
        (numbers.count, "1e30", "not-a-count"),
        (numbers.count, "-3", "negative-count"),
        (numbers.count, "inf", "not-a-number"),
        (numbers.count, "#REF!", "not-a-number"),
        (numbers.outs, "6.5", "not-innings"),
        (numbers.outs, "06. Jan", "date-for-number"),
    ],
)
def test_what_is_not_a_count(read, cell, code):
    with pytest.raises(numbers.Unreadable) as caught:
        read(cell)
    assert caught.value.args[0] == code


@pytest.mark.parametrize(
    "cell, expected",
    [
        ("Al Peña*\\penaal01", ("Al Peña", "L", "penaal01")),
        ("Al Peña# (10-day IL)", ("Al Peña", "B", None)),
        ("Peña Jr., Al", ("Al Peña Jr.", None, None)),
        ("Peña, Al, Jr.", ("Al Peña Jr.", None, None)),
        ("Al Peña, Jr.*", ("Al Peña Jr.", "L", None)),
        ("Peña, JR", ("JR Peña", None, None)),
        ("**Al Peña**", ("Al Peña", None, None)),
        ("#12 Al Peña", ("Al Peña", None, None)),
        ('<a href="x?id=1">Al Peña</a>', ("Al Peña", None, None)),
        ("<b>Al</b> =SUM(A1)", ("<b>Al</b> =SUM(A1)", None, None)),
    ],
)
def test_names(cell, expected):
    assert labels.read_name(cell) == expected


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
    assert labels.read_positions(cell) == tuple(expected.split())

import pytest

from statcards.formats import format_number, is_format


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (2.5, "0", "3"),
        (-2.5, "0", "-3"),
        (1.005, "0.00", "1.01"),
        (0.3305, ".000", ".331"),
        (1, ".000", "1.000"),
        (0, ".000", ".000"),
        (-0.04, "0.0", "0.0"),
        (3, "+0", "+3"),
        (0, "+0", "0"),
        (-3, "+0", "-3"),
        (7, "00", "07"),
        (1234567.5, "#,##0", "1,234,568"),
        (0.4567, "0.0%", "45.7%"),
        (2.50, "0.##", "2.5"),
        (2, "0.##", "2"),
        (22, "0th", "22nd"),
        (112, "0th", "112th"),
        (1e30, "0", "1" + "0" * 30),
        (float("inf"), "0", "–"),
    ],
)
def test_numbers_are_written_as_a_spreadsheet_writes_them(value, pattern, text):
    assert format_number(value, pattern) == text


@pytest.mark.parametrize("pattern", ["", ".", "+", "%", ".3f", ">999999", "0" * 40, "0\n"])
def test_what_is_no_format_is_refused(pattern):
    assert not is_format(pattern)
    with pytest.raises(ValueError, match="not a number format"):
        format_number(1, pattern)

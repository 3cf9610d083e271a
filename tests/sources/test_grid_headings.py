"""What the page's grid says of a file's headings is what the reader makes of them."""

import pytest

from statcards.games import game_named
from statcards.jobs.headings import headed_tables


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,IP,P-H,P-BB,P-SO,P/IP\nJo,60.1,55,20,58,16.4", [(1, ["P/IP"], [])]),
        ("playerID,AB,H,D,T,HR,W,K\nal01,9,3,1,0,0,1,2", [(1, [], [])]),
        ("Our year\nWho,Outs made,Runs\nAl,3,4", [(2, ["Who", "Outs made"], ["Name", "AB"])]),
        (
            "Name,AB,H,2B,3B,HR,BB,Whiffs\nAl,9,3,1,0,0,1,2\nName,IP,H,BB,SO\nJo,6,5,2,8",
            [(1, ["Whiffs"], ["SO"]), (3, [], [])],
        ),
    ],
)
def test_unknown_and_missing_headings(load, text, expected):
    found = headed_tables(load.save("a.csv", text), game_named("fifty-fifty"))
    assert [(each.header.number, each.unknown, [*each.missing][:2]) for each in found] == expected

"""The same input gives the ratings that it gave in the release, corrected faults apart.

ratings.json was recorded from the release with small samples left bare. It is never edited.
To see which cards differ, run `python scripts/record_ratings.py "CASE"` with each version and
compare the two outputs.
"""

import json
import runpy
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RECORDED = json.loads((HERE / "ratings.json").read_bytes())
digests = runpy.run_path(HERE.parents[1] / "scripts" / "record_ratings.py")["digests"]

# "case: role rating", where * stands for anything, and the fault that was corrected.
OTHER_SIDE = "A batter had his career's hand, in a season in which he batted otherwise."
CORRECTED: dict[str, str] = {
    "deadball 2024: batter hand": OTHER_SIDE,
    "statis-pro 2024: batter cht": OTHER_SIDE,
    "statis-pro 2024: batter results": OTHER_SIDE,
    # Two batters' hands move every card's opposition. The merge with 1976 has none, and is held.
    "fifty-fifty merge platoon parks 1908 1998: * vs_*": OTHER_SIDE,
    # tests/games/test_deadball.py holds the full samples to the release.
    "deadball *: * *bt": "Even a bare record was filled up with weak hitting.",
}


@pytest.mark.parametrize("case", RECORDED)
def test_ratings_are_those_of_the_release(case):
    held = {
        rating: digest
        for rating, digest in RECORDED[case].items()
        if not any(fnmatchcase(f"{case}: {rating}", pattern) for pattern in CORRECTED)
    }
    now = digests(case)
    assert held
    assert {rating: now.get(rating) for rating in held} == held

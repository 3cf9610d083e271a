"""Record the ratings that the installed statcards gives, for tests/released/test_ratings.py.

Run it with the Python of an install of the release to be recorded. It uses only the public API.
Small samples are not filled up: the record is of the bare figures.

    python scripts/record_ratings.py > tests/released/ratings.json
    python scripts/record_ratings.py "fifty-fifty 1927"     every card's ratings, to compare
"""

import hashlib
import json
import re
import sys
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import statcards

Case = Callable[[], statcards.CardSet]


def boxers() -> statcards.CardSet:
    """Invented boxers who between them have every value of every column."""
    rows = ["Boxer,Division,Boxer Rating,Punches Landed,HP,DEF,KDR 1,KOR"]
    landed = [10 * tens + units for tens in (2, 3, 4, 5) for units in range(1, 9)]
    for n in range(480):
        figures = (1 + n % 12, f"1-{landed[n % 31]}", 1 + n // 48, n % 13 - 6)
        rows.append(",".join(map(str, (f"Kid {n}", "heavy", *figures, 1 + n % 7, 1 + n // 7 % 10))))
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "boxers.csv")).write_text("\n".join(rows))
        return statcards.build_boxers(path)


@cache
def bare(game: str) -> dict[str, int]:
    """The setting that leaves small samples as they are, if the game has one."""
    with tempfile.TemporaryDirectory() as folder:
        text = statcards.new_recipe(Path(folder, "copy.yaml"), from_game=game).read_text("utf-8")
    return {"regress": 0} if re.search(r"(?m)^  regress:", text) else {}


def season(source: int | str, game: str = "fifty-fifty", **options: object) -> Case:
    return lambda: statcards.build_season(source, game=game, set=bare(game), **options)


def merged(*sets: Case, **options: object) -> Case:
    return lambda: statcards.merge(*(build() for build in sets), regress=0, **options)


def basketball() -> statcards.CardSet:
    league = Path(__file__).parents[1] / "raw" / "basketball" / "league.csv"
    return statcards.build("fast-break", league, set=bare("fast-break"))


CASES: dict[str, Case] = {
    **{f"fifty-fifty {year}": season(year) for year in (1884, 1927, 1943, 1976, 2024)},
    "fifty-fifty classic 1908": season(1908, method="classic"),
    "fifty-fifty classic 1976": season(1976, method="classic", ibb="estimate", hits="second-roll"),
    "fifty-fifty classic 1930": season(1930, hits="batter-only", opposition_ibb="keep"),
    "fifty-fifty options 1955": season(
        1955, traded="split", pitcher_batting="own", opposition="league", skew="era"
    ),
    "fifty-fifty career 1953-1956": season("1953-1956", career=True, team="Yankees"),
    "fifty-fifty platoon 1976": season(1976, platoon=True),
    "fifty-fifty platoon 1927": season(1927, platoon=True),
    "fifty-fifty parks 1976": season(1976, parks="neutral"),
    "fifty-fifty merge 1927 1975": merged(season(1927, team="Yankees"), season(1975, team="Reds")),
    "fifty-fifty merge platoon parks 1908 1998": merged(
        season(1908, team="Cubs"),
        season(1998, team="Rockies", platoon=True, parks="neutral"),
        against=1969,
    ),
    **{
        f"{game} {year}": season(year, game)
        for game in ("calcu-ball", "time-travel")
        for year in (1884, 1927, 1976, 2024)
    },
    **{
        f"{game} {year}": season(year, game)
        for game in ("statis-pro", "deadball")
        for year in (1927, 2024)
    },
    "fast-break": basketball,
    "title-bout-mini": boxers,
    "win-place-show": partial(statcards.build_horses, count=54, seed=1978),
    "fifty-fifty merge platoon parks 1908 1976": merged(
        season(1908, team="Cubs"),
        season(1976, team="Red Sox", platoon=True, parks="neutral"),
        against=1969,
    ),
}


def ratings(case: str) -> dict[str, dict[str, object]]:
    """For each role and rating, such as "pitcher endurance", its value on each card."""
    with warnings.catch_warnings(action="ignore"):
        cardset = CASES[case]()
    found: dict[str, dict[str, object]] = defaultdict(dict)
    for card in cardset.cards:
        # Read back as a file would be, where 3.0 and 3 are the same.
        values = json.loads(json.dumps(card["ratings"]), parse_float=_number)
        for name, value in {"name": card["name"], **values}.items():
            found[f"{card.get('role', 'card')} {name}"][card["id"]] = value
    for team, park in cardset.context.get("parks", {}).items():
        found["park card"][team] = json.loads(json.dumps(park), parse_float=_number)
    return dict(sorted(found.items()))


def _number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def digest(values: dict[str, object]) -> str:
    text = json.dumps(values, sort_keys=True)
    return f"{len(values)} cards, {hashlib.sha256(text.encode()).hexdigest()[:10]}"


def digests(case: str) -> dict[str, str]:
    return {rating: digest(values) for rating, values in ratings(case).items()}


if __name__ == "__main__":
    if sys.argv[1:]:
        for rating, values in ratings(sys.argv[1]).items():
            for card, value in sorted(values.items()):
                print(rating, card, json.dumps(value, sort_keys=True))
    else:
        print(json.dumps({case: digests(case) for case in CASES}, indent=1))

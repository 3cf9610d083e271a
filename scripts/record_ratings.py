"""Record the ratings that the installed statcards gives, for tests/released/test_ratings.py.

Run it with the Python of an install of the release to be recorded. It uses only the public API.

    python scripts/record_ratings.py > tests/released/ratings.json
    python scripts/record_ratings.py "fifty-fifty 1927"     every card's ratings, to compare
"""

import hashlib
import json
import sys
import tempfile
import warnings
from collections import defaultdict
from functools import partial
from pathlib import Path

import statcards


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


def season(*source: object, **options: object) -> partial[statcards.CardSet]:
    return partial(statcards.build_season, *source, **options)


CASES = {
    **{f"fifty-fifty {year}": season(year) for year in (1884, 1927, 1943, 1976, 2024)},
    "fifty-fifty classic 1908": season(1908, method="classic"),
    "fifty-fifty classic 1976": season(1976, method="classic", ibb="estimate", hits="second-roll"),
    "fifty-fifty options 1955": season(
        1955, traded="split", pitcher_batting="own", opposition="league", regress=100, skew="era"
    ),
    "fifty-fifty career 1953-1956": season("1953-1956", career=True, team="Yankees"),
    **{
        f"{game} {year}": season(year, game=game)
        for game in ("calcu-ball", "time-travel")
        for year in (1884, 1927, 1976, 2024)
    },
    "title-bout-mini": boxers,
    "win-place-show": partial(statcards.build_horses, count=54, seed=1978),
}


def ratings(case: str) -> dict[str, dict[str, object]]:
    """For each role and rating, such as "pitcher endurance", its value on each card."""
    with warnings.catch_warnings(action="ignore"):
        cards = CASES[case]().cards
    found: dict[str, dict[str, object]] = defaultdict(dict)
    for card in cards:
        # Read back as a file would be, where 3.0 and 3 are the same.
        values = json.loads(json.dumps(card["ratings"]), parse_float=_number)
        for name, value in {"name": card["name"], **values}.items():
            found[f"{card.get('role', 'card')} {name}"][card["id"]] = value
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

"""What pictures of a whole season cost, beside building that season's YAML.

    python benchmarks/export.py [--year 2024] [--share 0.1] [--to png tts mpc] [--again]

Memory is the most that the command and its PDF engines held at once. With `--share`, only that
part of the cards is exported, so starting up weighs more than it does in a whole season.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from speed import THIS_INSTALL, YAML, ratio, run

import statcards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--year", type=int, default=2024)
    parser.add_argument("--share", type=float, default=1, help="the part of the cards to export")
    parser.add_argument("--to", nargs="+", default=["png", "tts", "mpc"], help="the targets")
    parser.add_argument("--again", action="store_true", help="then export over the first export")
    asked = parser.parse_args()
    season = statcards.build_season(asked.year)
    cards = season.cards[: round(len(season.cards) * asked.share)]
    build = run(*THIS_INSTALL, "season", str(asked.year), *YAML)
    print(f"{asked.year} to YAML, {len(season.cards):,} cards: {build}")
    with tempfile.TemporaryDirectory() as scratch:
        statcards.save(replace(season, cards=cards), scratch, only="yaml")
        for target in asked.to:
            folder = Path(scratch, target)
            for what in (target, f"{target} again")[: 1 + asked.again]:
                cost = run(*THIS_INSTALL, "export", scratch, "--to", target, "-o", folder)
                size = sum(path.stat().st_size for path in folder.rglob("*.*")) / 1e6
                print(f"{what}, {len(cards):,} cards, {size:,.0f} MB of files: {cost}")
                print(f"  times the YAML: {ratio(cost, build)}")


if __name__ == "__main__":
    main()

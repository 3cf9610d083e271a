"""What thirty editions of a whole season cost: disk space, and the time of the first and last.

    python benchmarks/league.py [--year 2024] [--editions 30]

The editions in between stop at the YAML, which changes nothing that is kept.
"""

import argparse
import tempfile
from pathlib import Path

from speed import THIS_INSTALL, YAML, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--year", default="2024")
    parser.add_argument("--editions", type=int, default=30)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        run(*THIS_INSTALL, "season", asked.year, "--edition", "week 1", "-o", folder)
        for week in range(2, asked.editions + 1):
            is_timed = week in (2, asked.editions)
            took = run(*THIS_INSTALL, "update", folder, *(() if is_timed else YAML))
            if is_timed:
                print(f"Week {week}: {took}")
        size = sum(each.stat().st_size for each in Path(folder).rglob("*") if each.is_file())
    print(f"{asked.editions} editions: {size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

"""How bouts among the article's boxers end under our rules, beside real title bouts.

Usage: python benchmarks/bouts.py [title_bouts.csv]

The file is from Open Boxing, with method_of_victory, winner, total_rounds, scheduled_rounds and
weight_class among its columns.
"""

import csv
import sys
import tempfile
from itertools import accumulate, combinations
from pathlib import Path
from statistics import mean, median

import statcards

PUBLISHED = Path(__file__).parents[1] / "raw" / "boxers" / "published.csv"
STOPPAGES = ("KO", "TKO", "RTD")
ALWAYS = """\
extends: title-bout-mini
contest:
  choice: {step: corner, formula: 'if(puncher.name = "Stubborn", "%s", %s)'}
"""


def show(label: str, stopped: float, typical_round: float, drawn: float) -> None:
    print(f"{label:<32} stopped {stopped:5.1%}, in round {typical_round:g}; drawn {drawn:4.1%}")


def real_bouts(path: Path) -> None:
    with path.open(encoding="utf-8") as file:
        bouts = [row for row in csv.DictReader(file) if row["scheduled_rounds"] == "15"]
    for weight in ("", "Middleweight", "Heavyweight"):
        own = [row for row in bouts if weight in ("", row["weight_class"])]
        ends = [int(row["total_rounds"]) for row in own if row["method_of_victory"] in STOPPAGES]
        drawn = mean(row["winner"] == "DRAW" for row in own)
        show(f"Real, {weight or 'all'} ({len(own):,})", len(ends) / len(own), median(ends), drawn)


def our_bouts(label: str, eight: statcards.CardSet) -> None:
    """The shares are exact, over every pair. The median round is from 5,600 bouts."""
    names = [card["name"] for card in eight.cards]
    odds = [statcards.odds(eight, *pair)["contest"] for pair in combinations(names, 2)]
    played = statcards.replay(eight, games=14, seasons=100)
    by_then = accumulate(played["stopped_by_period"])
    middle = next(n for n, count in enumerate(by_then, 1) if 2 * count >= played["stopped"])
    show(label, mean(x["stopped"] for x in odds), middle, mean(x["draw"] for x in odds))


def stubborn_corners(folder: Path) -> None:
    """Two copies of Zale: one follows the chart, and one makes the same choice in every round."""
    twins, recipe = folder / "twins.csv", folder / "always.yaml"
    twins.write_text("Boxer,BR,PL,HP,DEF,KDR,KOR\nStubborn,10,43,8,-2,3,2\nChart,10,43,8,-2,3,2")
    chart = statcards.build_boxers(twins).recipe["contest"]["choice"]["formula"]
    for choice in ("box", "slug", "cover up"):
        recipe.write_text(ALWAYS % (choice, chart))
        wins = statcards.odds(statcards.build(recipe, twins), "Stubborn", "Chart")["contest"][
            "wins"
        ]
        print(f"Always {choice}, against the chart: wins {wins[0]:.1%} and loses {wins[1]:.1%}")


def main() -> None:
    for path in sys.argv[1:]:
        real_bouts(Path(path))
    eight = statcards.build_boxers(PUBLISHED, division="middleweight")
    our_bouts("Ours, the eight middleweights", eight)
    with tempfile.TemporaryDirectory() as folder:
        heavier = Path(folder, "heavier.csv")
        lines = (x for x in PUBLISHED.read_text().splitlines() if ",heavyweight," not in x)
        heavier.write_text("\n".join(lines).replace("middleweight", "heavyweight"))
        our_bouts("Ours, the same as heavyweights", statcards.build_boxers(heavier))
        stubborn_corners(Path(folder))
    ten = statcards.build_boxers(PUBLISHED)
    louis = statcards.odds(ten, "Joe Louis", "Rudi Lubbers")["contest"]["wins"][0]
    print(f"Louis beats Lubbers {louis:.1%} of the time")


if __name__ == "__main__":
    main()

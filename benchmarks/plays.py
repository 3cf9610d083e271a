"""Fit cards to a recipe's plays, and measure how near they come.

    python benchmarks/plays.py HOCKEY_FOLDER

The folder has the Hockey Databank's Scoring.csv, Goalies.csv and Master.csv. The baseball games
use the built-in seasons.
"""

import sys
import tempfile
import warnings
from pathlib import Path

import polars as pl

import statcards

HOCKEY = """
kinds:
  skater:
    columns: {name: {type: text}, team: {type: text}, goals: {}, shots: {}}
    charts:
      shot: {dice: d100, fit: attempt, results: {goal: goals / shots, stopped: rest}}
  goalie:
    columns: {name: {type: text}, team: {type: text}, against: {}, faced: {}}
    charts:
      save: {dice: d100, fit: attempt, results: {goal: against / faced, stopped: rest}}
plays:
  attempt:
    sides:
      shooter: {kind: skater, times: shots, real: {goal: goals}}
      keeper: {kind: goalie, times: faced, real: {goal: against}}
    rolls:
      whose: {dice: d6, go: 'if(roll <= 3, "his", "theirs")'}
      his: {read: shooter.shot}
      theirs: {read: keeper.save}
contest: {between: groups, play: attempt, periods: 3, turns: 10, score: {goal: 1}}
"""
# A roll of pitcher's control against batter's eye decides whose chart is read.
BASEBALL = """
kinds:
  batter:
    reads: batters
    keep: pa > 0
    ratings:
      eye: {formula: "clamp(round(4 + 19 * (h + bb) / pa), 5, 16)", least: 5, most: 16, fit: at_bat}
    charts:
      swing:
        dice: d20
        scale_down: true
        fit: at_bat
        results: {k: so / pa / 2, walk: bb / pa, single: (h - hr) / pa, homer: hr / pa, out: rest}
  pitcher:
    reads: pitchers
    keep: bfp > 0
    ratings:
      control: {formula: 3, least: 0, most: 6, fit: at_bat}
    charts:
      pitch:
        dice: d20
        scale_down: true
        fit: at_bat
        results:
          k: so / bfp
          walk: bb / bfp / 2
          single: (h - hr) / bfp / 2
          homer: hr / bfp / 2
          out: rest
plays:
  at_bat:
    sides:
      batter: {kind: batter, times: pa, real: {k: so, walk: bb, single: h - hr, homer: hr}}
      pitcher: {kind: pitcher, times: bfp, real: {k: so, walk: bb, single: h - hr, homer: hr}}
    rolls:
      edge: {dice: d20, go: 'if(roll + pitcher.control > batter.eye + 3, "pitch", "swing")'}
      pitch: {read: pitcher.pitch}
      swing: {read: batter.swing}
"""


def unfitted(recipe):
    for words in (" fit: attempt,", ", fit: at_bat", "        fit: at_bat\n"):
        recipe = recipe.replace(words, "")
    return recipe


def hockey_tables(source, year):
    """Stints are added up."""
    name = pl.col("firstName") + " " + pl.col("lastName")
    names = pl.read_csv(source / "Master.csv").select("playerID", name=name)
    sides = {"Scoring": {"goals": "G", "shots": "SOG"}, "Goalies": {"against": "GA", "faced": "SA"}}
    for table, columns in sides.items():
        rows = pl.read_csv(source / f"{table}.csv", infer_schema_length=None).filter(year=year)
        sums = (pl.col(heading).sum().alias(name) for name, heading in columns.items())
        players = rows.group_by("playerID", maintain_order=True).agg(*sums, team=pl.last("tmID"))
        players = players.filter(pl.col([*columns][1]) > 0).join(names, on="playerID")
        players.select("name", "team", *columns).write_csv(path := folder / f"{table}.csv")
        yield path


def compare(title, recipe, sources, sample):
    print(title)
    for words, text in (("first guess", unfitted(recipe)), ("fitted", recipe)):
        (path := folder / "game.yaml").write_text(text, encoding="utf-8")
        cardset = statcards.build(path, *sources)
        for side in statcards.check(cardset, sample=sample)["plays"]:
            lines = (
                f"{line} {miss['typical_miss']:.2f} ({total['expected'] / total['real'] - 1:+.1%})"
                for line, miss in side["results"].items()
                for total in [side["totals"][line]]
            )
            print(f"  {words}, {side['cards']} {side['side']}s: {', '.join(lines)}")


warnings.simplefilter("ignore", statcards.InputWarning)
folder, source = Path(tempfile.mkdtemp()), Path(sys.argv[1])
print("The typical miss for each 100 plays, and in brackets the miss in the league's total.")
compare("NHL 2017-18", HOCKEY, [*hockey_tables(source, 2017)], 100)
compare("NHL 1985-86", HOCKEY, [*hockey_tables(source, 1985)], 100)
compare("Baseball 2024, on d20", BASEBALL, ["2024"], 300)
compare("Baseball 1976, on d1000", BASEBALL.replace("dice: d20\n", "dice: d1000\n"), ["1976"], 300)

"""Small sets to export."""

from copy import deepcopy
from dataclasses import replace

import statcards
from helpers import built

RECIPE = """\
format: 1
name: hoops
columns:
  name: {headings: [Player], type: text}
  team: {type: text}
  minutes: {}
  points: {}
ratings:
  scoring: {formula: round(points / 100), label: Scoring}
"""


def hoops(folder, players, more="", **options):
    """A set of a user's own game, from each player's name and team."""
    folder.mkdir(exist_ok=True)
    (folder / "hoops.yaml").write_text(RECIPE + more, encoding="utf-8")
    rows = "".join(f"Player {at},Team,{900 + at},{100 * at}\n" for at in range(1, len(players) + 1))
    (folder / "hoops.csv").write_text(f"Player,Team,Minutes,Points\n{rows}", encoding="utf-8")
    cardset = statcards.build(folder / "hoops.yaml", folder / "hoops.csv", **options)
    cardset.cards.sort(key=lambda card: card["stats"]["minutes"])
    for card, (name, team) in zip(cardset.cards, players, strict=True):
        card.update(name=name, team=team)
    return cardset


def of_1976(*ids):
    season = built(1976)
    return deepcopy(replace(season, cards=[card for card in season.cards if card["id"] in ids]))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

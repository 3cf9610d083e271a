"""Short ways to try a recipe on a few rows."""

import csv

import pytest

import statcards

HOT_HAND = """\
format: 1
name: hot-hand
title: Hot Hand Basketball
columns:
  name: {headings: [Player], type: text}
  team: {headings: [Tm], type: text}
  minutes: {headings: [MP, MIN]}
  fg: {headings: [FGM]}
  fga: {}
  threes: {headings: [3P, 3PM], default: 0}
parameters:
  ballast: 20
tables:
  legs: {0: C, 1000: B, 2000: A}
keep: fga >= 10
steps:
  usual: total(fg) / total(fga)
  accuracy: (fg + ballast * usual) / (fga + ballast)
  long_share: if(fg > 0, threes / fg, 0)
ratings:
  shooting: {formula: round(20 * accuracy), label: Shooting, better: higher}
  stamina: {formula: "band(legs, minutes)", label: Stamina, order: [C, B, A]}
charts:
  shot:
    dice: d66
    results: {three: accuracy * long_share, two: accuracy * (1 - long_share), miss: rest}
card:
  footer: "{fg} of {fga} from the floor"
examples:
  - rows:
      - {name: Ann, minutes: 2100, fg: 300, fga: 600, threes: 60}
      - {name: Bea, minutes: 400, fg: 100, fga: 400}
    expect:
      Ann: {shooting: 10, stamina: A, shot: {three: 4, two: 14, miss: 18}}
      Bea: {shooting: 5, stamina: C, shot: {three: 0, two: 9, miss: 27}}
"""
HOOPS = (
    "Player,Tm,MP,FGM,FGA,3P\nAnn,Owls,2100,300,600,60\nBea,Elks,400,100,391,\nCy,Elks,9,0,9,0\n"
)
ROWS = [
    {"name": "Ann", "team": "Owls", "a": 6, "b": 4},
    {"name": "Bea", "team": "Owls", "a": 1, "b": 0},
    {"name": "Cy", "team": "Elks", "a": 6, "b": None},
]
SMALL = """\
columns: {team: {type: text}, a: {}, b: {}}
parameters: {k: 2}
tables:
  grades: {0: low, 5: high}
  points: {owls: 3, Elks: 4}
"""


def written(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def build(folder, recipe, rows=ROWS, **options):
    with (folder / "rows.csv").open("w", encoding="utf-8", newline="") as stream:
        table = csv.DictWriter(stream, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    return statcards.build(written(folder, "game.yaml", recipe), folder / "rows.csv", **options)


def ratings(cardset):
    return {card["name"]: card["ratings"] for card in cardset.cards}


def with_formula(formula):
    return f"{SMALL}ratings:\n  x: |-\n    {formula}\n"


def refusal(folder, recipe, **options):
    with pytest.raises(statcards.InputError) as caught:
        build(folder, recipe, **options)
    return caught.value.problems

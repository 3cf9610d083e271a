"""A small basketball recipe, with whatever layout a test gives it."""

from statcards.cardset.model import CardSet
from statcards.games.loading import open_game
from statcards.problems import Report
from statcards.render import faces
from statcards.render.options import SheetOptions
from statcards.render.printing import Printing

RECIPE = """\
format: 1
name: hot-hand
title: Hot Hand
columns:
  name: {type: text}
  team: {type: text}
  pos: {type: text}
  minutes: {headings: [MP]}
  fg: {}
  fga: {}
tables:
  legs: {0: C, 1000: B, 2000: A}
steps:
  accuracy: fg / fga
  starter: minutes >= 2000
ratings:
  shooting: {formula: round(20 * accuracy)}
  edge: {formula: shooting - 8, format: "+0"}
  stamina: {formula: "band(legs, minutes)", order: [C, B, A]}
charts:
  shot: {dice: d66, results: {made: accuracy, miss: rest}}
"""
FIRST_LINE = RECIPE.count("\n") + 1  # of a layout that is added to it
ROWS = [
    {"name": "Ann", "team": "Hawks", "pos": "PG", "minutes": 2100, "fg": 300, "fga": 600},
    {"name": "Bea", "team": "Hawks", "pos": "C", "minutes": 400, "fg": 100, "fga": 400},
    {"name": "Cy", "team": "Hawks", "pos": "PF", "minutes": 1500, "fg": 50, "fga": 100},
]


class League:
    def __init__(self, folder, layout="", rows=ROWS, recipe=RECIPE, **options):
        path = folder / "hot-hand.yaml"
        path.write_text(recipe + layout, encoding="utf-8")
        game = open_game(path)
        self.cards = game.rated(game.example_frames(rows, Report()), Report())
        cardset = CardSet(game.name, game.title, "first", cards=self.cards)
        cardset.sources.append({"file": "league.csv"})
        self.design = game.design()
        self.printing = Printing.of(cardset, game, self.design, SheetOptions(**options))
        self.team = (*next(iter(self.printing.groups.items())), self.printing)

    def front(self, number=0):
        return faces.draw_front(self.design, self.cards[number], self.printing)

    def back(self, number=0):
        return faces.draw_back(self.design, self.cards[number], self.printing)

    def sheets(self):
        return [page.canvas for page in self.design.pages_before(*self.team)]

    def closing(self):
        return [page.canvas for page in self.design.closing_pages(self.printing)]

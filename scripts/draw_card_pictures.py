"""Redraw the manual's pictures of cards: python scripts/draw_card_pictures.py"""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

import statcards

ROOT = Path(__file__).parents[1]
GAP, CORNER, BACKGROUND = 24, 14, "#dfe0e4"
HOOPS = """\
title: Hot Hand Basketball
columns: {team: {type: text}, position: {type: text}, minutes: {}, fg: {label: FG},
  fga: {label: FGA}, threes: {}}
steps: {accuracy: fg / fga, is_sniper: threes > 100}
ratings:
  shooting: round(20 * accuracy)
  stamina: {formula: 'if(minutes > 2000, "A", "B")', order: [B, A]}
charts:
  shot: {dice: d66, results: {three: threes / fga, two: (fg - threes) / fga, miss: rest}}
"""
PLAYERS = """\
Name,Team,Position,Minutes,FG,FGA,Threes
Dee Tanaka,Bayview Pilots,SG,2105,300,612,118
"""


def front(cardset: statcards.CardSet, name: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        files = statcards.export_cards(cardset, "png", folder, player=name, dpi=150)
        with Image.open(next(each for each in files if each.stem.endswith("front"))) as picture:
            return picture.convert("RGB")


def in_a_row(cards: list[Image.Image]) -> Image.Image:
    width, height = cards[0].size
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    picture = Image.new("RGB", (GAP + len(cards) * (width + GAP), height + 2 * GAP), BACKGROUND)
    for place, card in enumerate(cards):
        picture.paste(card, (GAP + place * (width + GAP), GAP), rounded)
    return picture


def layouts(folder: Path) -> Image.Image:
    """An automatic card, and the first two examples on the page."""
    page = (ROOT / "docs" / "card-layout.md").read_text(encoding="utf-8")
    (table := folder / "players.csv").write_text(PLAYERS, encoding="utf-8")
    cards = []
    for number, layout in enumerate(["", *re.findall(r"(?s)```yaml\n(.*?)```", page)[:2]]):
        (recipe := folder / f"hoops-{number}.yaml").write_text(HOOPS + layout, encoding="utf-8")
        cards.append(front(statcards.build(recipe, table), "Dee Tanaka"))
    return in_a_row(cards)


def race(folder: Path) -> Image.Image:
    """The top of its sheet."""
    statcards.print_sheets(statcards.build_horses(), folder, division="Race 4")
    page = pypdfium2.PdfDocument((folder / "cards.pdf").read_bytes())[0]
    return page.render(scale=1.5, crop=(20, 291, 20, 24)).to_pil().convert("RGB")


def main() -> None:
    season = statcards.build_season(1976)
    boxers = statcards.build_boxers(ROOT / "raw" / "boxers" / "published.csv")
    ballplayers = ("Joe Morgan", "Mark Fidrych", "George Brett", "Vida Blue")
    with tempfile.TemporaryDirectory() as folder:
        pictures = {
            "cards": in_a_row([front(season, name) for name in ballplayers]),
            "boxers": in_a_row(
                [front(boxers, n) for n in ("Louis", "Lubbers", "Robinson", "Zale")]
            ),
            "layout": layouts(Path(folder)),
            "horses": race(Path(folder)),
        }
    for name, picture in pictures.items():
        small = picture.quantize(method=Image.Quantize.FASTOCTREE)
        small.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()

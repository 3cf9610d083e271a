"""Redraw docs/images/cards.png from the real PDF: python scripts/draw_readme_picture.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

import statcards
from statcards.render.geometry import CARD_SIZES, PAPERS, Arrangement

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "cards.png"
ROWS = (
    ("Joe Morgan", "Mark Fidrych", "George Brett"),
    ("Vida Blue", "Frank Taveras", "Jim Palmer"),
)
SCALE = 2  # pixels to a point
GAP, CORNER, BACKGROUND = 28, 14, "#dfe0e4"


def card_picture(season: statcards.CardSet, name: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        statcards.print_sheets(season, folder, player=name)
        pdf = (Path(folder) / "cards.pdf").read_bytes()
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=SCALE).to_pil()
    slot = Arrangement.best(PAPERS["letter"], CARD_SIZES["poker"]).slots()[0]
    return page.crop([round(SCALE * at) for at in (slot.x, slot.y, slot.right, slot.bottom)])


def main() -> None:
    season = statcards.build_season(1976)
    rows = [[card_picture(season, name) for name in row] for row in ROWS]
    width, height = rows[0][0].size
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    size = (GAP + len(rows[0]) * (width + GAP), GAP + len(rows) * (height + GAP))
    picture = Image.new("RGB", size, BACKGROUND)
    for down, row in enumerate(rows):
        for across, card in enumerate(row):
            corner = (GAP + across * (width + GAP), GAP + down * (height + GAP))
            picture.paste(card, corner, rounded)
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()

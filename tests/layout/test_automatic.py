"""Cards with no `card:` section, from one rating to twenty and from no chart to three."""

import pytest

from layout.ink import faults_of, text_of, words_of
from render.measure import Box
from statcards.cardset.game import Rating
from statcards.cardset.model import CardSet
from statcards.recipe.charts import chart_of
from statcards.recipe.dice import Dice
from statcards.recipe.sections import ChartEntry, Entry
from statcards.render.canvas import Canvas
from statcards.render.colors import Colors
from statcards.render.geometry import CARD_SIZES
from statcards.render.layout.automatic import planned_back, planned_front
from statcards.render.layout.card import draw_back, draw_front, scale_of
from statcards.render.layout.model import Frame
from statcards.render.layout.scene import CardChart, CardKind, Scene, Subject
from statcards.render.options import SheetOptions
from statcards.render.printing import Grid, Printing

LABELS = (
    "Shooting Stamina Defense Rebounding Passing Speed Clutch Steals Blocks Fouls Range Handling "
    "Vision Strength Leaping Hustle Durability Leadership Discipline Post"
)
VALUES = [14, "A", "+2", 7, True, None, 112, "B+", 0.5, ["C", "PF"]] * 2
FIGURES = {"minutes": 2100, "fg": 300, "fga": 612, "points": 1405}
HEADER = {"title": "{name}", "subtitle": "Milwaukee Bucks", "badge": "pos"}


def chart(key, dice, **stored):
    entry = ChartEntry(dice, dict.fromkeys(stored, Entry()))
    whole = chart_of(key, Dice.named(dice), entry, ())
    rolls = (each.replace("-", "–") for each in whole.ranges(stored))
    return CardChart(whole, stored, dict(zip(stored, rolls, strict=True)))


CHARTS = [
    chart("shot", "d66", three=4, two=14, fouled=2, blocked=0, miss=16),
    chart("play", "2d6", assist=[2, 3, 4, 9], turnover=[5, 11, 12], hold=[6, 7, 8, 10]),
    chart("guard", "d20", steal=2, block=1, foul=3, tip=6, beaten=8),
]


def scene_of(ratings, charts, size, figures=FIGURES, **card):
    labels = LABELS.split()[:ratings]
    values = {label.lower(): value for label, value in zip(labels, VALUES, strict=False)}
    subject = Subject(
        {"id": "a", "name": "A", "ratings": {}, **card},
        {**values, **figures, "name": "Giannis Antetokounmpo", "pos": "PF"},
        CardKind({label.lower(): Rating(label) for label in labels}),
        {each.chart.name: each for each in CHARTS[:charts]},
    )
    printing = Printing(CardSet("game", "Set", "Week 12"), None, SheetOptions(), Grid(size))
    return Scene(subject, [subject], Colors.of("#14603f"), printing, None, scale=scale_of(size))


def front(scene, size, spec=HEADER, **options):
    canvas = Canvas(size, **options)
    draw_front(canvas, planned_front(Frame.of(spec), scene, size, list(FIGURES)), scene)
    return canvas


@pytest.mark.parametrize("charts", range(4))
@pytest.mark.parametrize("size", CARD_SIZES.values(), ids=CARD_SIZES)
def test_everything_is_printed_and_nothing_overflows_or_overlaps(size, charts):
    house = {"overrides": [{"rating": "shooting"}], "notes": ["Few shots; rated near the average"]}
    for ratings in range(1, 21):
        scene = scene_of(ratings, charts, size, **(house if ratings % 2 == 0 else {}))
        canvas = front(scene, size, ink_saver=ratings % 3 == 0)
        assert faults_of(canvas) == [], ratings
        text = text_of(canvas).lower()
        results = [each for own in CHARTS[:charts] for each in own.rolls.items()]
        wanted = [*scene.subject.kind.ratings, *(name for name, _ in results)]
        wanted += [part for _, rolls in results for part in rolls.split()]
        assert [each for each in wanted if each not in text] == [], ratings
        assert len(canvas.elements) <= 80


@pytest.mark.parametrize("size", CARD_SIZES.values(), ids=CARD_SIZES)
def test_a_back_holds_up_to_thirty_figures(size):
    for count in (0, 1, 4, 9, 17, 30):
        figures = {f"f{number}": 1000 + number for number in range(count)}
        scene, canvas = scene_of(1, 0, size, figures), Canvas(size)
        spec = {"title": "{name}", "footer": "Figures from league.csv."}
        draw_back(canvas, planned_back(Frame.of(spec), scene, size, list(figures)), scene)
        assert faults_of(canvas) == []
        assert all(str(value) in text_of(canvas) for value in figures.values())


@pytest.mark.parametrize("ratings", [2, 7, 20])
def test_a_diff_would_ring_the_rating_itself(ratings):
    size = CARD_SIZES["poker"]
    canvas = front(scene_of(ratings, 2, size), size)

    def ringed(rating):
        place = canvas.place_of(rating)
        ring = Box(place.x, place.y, place.right, place.bottom)
        return {text.lower() for text, box, _ in words_of(canvas) if ring.holds(box, -0.5)}

    assert ringed("stamina") == {"stamina", "a"}
    assert ringed("shot.two") - {"39%"} == {"15–36", "two"}


def test_a_house_rating_is_marked_where_it_stands():
    size = CARD_SIZES["poker"]
    scene = scene_of(3, 1, size, overrides=[{"rating": "stamina"}, {"rating": "shot.two"}])
    marked = {text.lower() for text, _, _ in words_of(front(scene, size)) if "◊" in text}
    assert marked == {"stamina ◊", "two ◊", "◊ house"}


def test_the_band_runs_into_the_bleed():
    size = CARD_SIZES["poker"]
    band = front(scene_of(3, 1, size), size, bleed=9).elements[0]
    assert band.rect[:3] == (-9, -9, 198)


def test_a_layout_that_cannot_fit_is_known_to_be_crowded():
    size = CARD_SIZES["compact"]
    scene = scene_of(20, 0, size)
    blocks = [{"rows": list(scene.subject.kind.ratings)}] * 2
    assert "crowded" in faults_of(front(scene, size, {"blocks": blocks}))

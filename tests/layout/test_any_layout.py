"""Whatever passes the check can be drawn: layouts thrown together at random, from one seed."""

import io
import json
import math
import random

from PIL import Image

from layout.league import ROWS, League
from statcards.read import schema
from statcards.render.layout.blocks import BLOCKS
from statcards.render.layout.model import COMMON_OPTIONS, OPTIONS

ROUNDS = 25
TEXTS = ["", " ", "A b", "{name} · {version}", "{shot}", "W" * 300 + "!", "word " * 120, 7]
VALUES = ["shooting", "stamina", "pos", "shot.made", "shot", "set.year", {"label": "Blank"}]
VALUES += [{"show": "name", "shorten": True}, {"show": "shot", "cells": True, "style": "solid"}]
VALUES += [{"show": text, "label": text} for text in TEXTS]
CHOICES = {
    "columns": [1, 2, 12],
    "color": ["white", "pale", "{pos}"],
    "fill": ["black", "{name}"],
    "from": [0, 5, -1e12],
    "to": [0, 5, 1e12],
    "size": [6, 72],
    "height": [6, 700],
    "width": [0.2, 20],
    "widths": [[0.2], [20, 0.2, 20]],
    "when": ["starter", "not starter"],
    "where": ["starter", {"pos": "none"}],
    "sort": ["-stamina", ["shot", "pos"]],
    "skip": [0, 99],
    "first": [1],
    "lines": [1, 60],
    "repeat": [1, 20],
    "label": TEXTS,
    "lead": TEXTS,
    "heads": [TEXTS, ["A"]],
    "hide_empty": [True],
    "chances": [True],
    "gap": [0, 50],
    "brief": TEXTS,
    "total": TEXTS,
    "numbered": [True],
    "line_height": [10, 60],
    "limit": ["fg", "pos"],
    "of": ["shot", ["shot", "group", "name"]],
    "dice": ["d2", "d66"],
    "style": ["bare", "plain", "bold"],
}


def block(dice, depth=0):
    holders = {"stack", "side_by_side", "panel"}
    kind = dice.choice(sorted(BLOCKS.keys() - {"drawing"} - (holders if depth > 1 else set())))
    if kind in holders:
        body = [block(dice, depth + 1) for _ in range(dice.randint(1, 4))]
    else:
        text, texts = dice.choice(TEXTS), dice.sample(TEXTS, dice.randint(1, 4))
        own = {"text": text, "heading": text, "form": texts, "table": [texts, ["x"]] * 3}
        own |= {"chart": "shot", "space": dice.choice([0, 700]), "strip": dice.choice(VALUES)}
        own |= {"blanks": texts, "fronts": dice.choice([1, 9])}
        own["picture"] = dice.choice(["photo", "logo"])
        body = own.get(kind, dice.sample(VALUES, dice.randint(0, 5)))
    keys = [key for key in (*OPTIONS[kind].split(), "when", "height", "width") if key in CHOICES]
    needed = {"bars": "to", "meters": "limit"}.get(kind)
    chosen = [key for key in keys if dice.random() < 0.3 or key == needed]
    return {kind: body, **{key: dice.choice(CHOICES[key]) for key in chosen}}


def test_any_sound_layout_can_be_drawn(tmp_path):
    dice, picture = random.Random(13), io.BytesIO()
    Image.new("RGB", (3, 2)).save(picture, "png")
    for _ in range(ROUNDS):
        blocks = [block(dice) for _ in range(dice.randint(0, 5))]
        page = {"blocks": blocks, "columns": dice.choice([1, 4]), "footer": dice.choice(TEXTS)}
        layout = {"card": {"blocks": blocks}, "pages": {"group": [page]}}
        layout["pages"]["group_cards"] = [{"blocks": blocks}]
        text = "".join(f"{key}: {json.dumps(value)}\n" for key, value in layout.items())
        league = League(tmp_path, text, ROWS, card_size=dice.choice(["poker", "compact"]))
        made = league.printing.cardset
        made.pictures["a.png"] = picture.getvalue()
        made.context = {"teams": {"Hawks": {"logo": "a.png"}}}
        made.context["photos"] = {card["id"]: "a.png" for card in made.cards}
        drawn = [league.front(), *league.sheets(), *league.design.lead_cards(*league.team)]
        assert 2 <= len(drawn) < 100, text
        lengths = [n for each in drawn for element in each.elements for n in element.rect]
        assert all(map(math.isfinite, lengths)), text


def test_the_blocks_their_options_and_the_schema_agree():
    described = schema.load("recipe-card")["$defs"]["block"]["properties"]
    options = {key for keys in OPTIONS.values() for key in keys.split()}
    assert BLOCKS.keys() == OPTIONS.keys()
    assert described.keys() == {*BLOCKS, *options, *COMMON_OPTIONS}

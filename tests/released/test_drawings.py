"""Format 1 named drawings in Python. Its sets and recipes print as today's recipes do."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import statcards
from helpers import run
from statcards.games import game_named, game_of
from statcards.render.faces import draw_back, draw_front
from statcards.render.options import SheetOptions
from statcards.render.printing import Printing

SETS = Path(__file__).parent / "format-1" / "sets-with-recipes"


def printed(cardset):
    game = game_of(cardset)
    design = game.design()
    printing = Printing.of(cardset, game, design, SheetOptions())
    canvases = [page.canvas for page in design.closing_pages(printing)]
    for group, cards in printing.groups.items():
        canvases += design.lead_cards(group, cards, printing)
        design.header(strip := printing.page().canvas, group, cards, printing)
        chosen = design.choose(group, cards, printing)
        faces = [draw(design, c, printing) for c in chosen for draw in (draw_front, draw_back)]
        canvases += [strip, *faces]
    return [each.elements for each in canvases]


@pytest.mark.parametrize("game", ["fifty-fifty", "time-travel", "win-place-show"])
def test_an_old_set_looks_as_it_would_in_todays_layout(game):
    """So a new edition's update pack does not reprint cards for their looks."""
    old, today = statcards.load(SETS / f"{game}.yaml"), game_named(game).recipe.file.stored()

    def dressed(holder, like):
        return holder | {key: like[key] for key in ("card", "back", "pages") if key in like}

    recipe = dressed(old.recipe, today)
    if "kinds" in recipe:
        recipe["kinds"] = {n: dressed(own, today["kinds"][n]) for n, own in recipe["kinds"].items()}
    assert printed(old) == printed(replace(old, recipe=recipe))
    assert sum(map(len, printed(old))) > 100


def test_a_house_rule_that_names_the_old_drawings_still_prints(tmp_path):
    (rule := tmp_path / "house.yaml").write_text(
        "extends: fifty-fifty\n"
        "kinds: {batter: {card: {blocks: [{drawing: fifty_fifty_results, height: 150},\n"
        "  {drawing: fifty_fifty_skills, with: [{show: running, label: LEGS}]}]}}}\n"
        "pages: {closing: [{drawing: baseball_scoresheet, when: set.rules}]}\n"
    )
    result = run(
        "build", rule, 1976, "--player", "Lou Brock", "--only", "html", "-o", tmp_path / "o"
    )
    assert result.exit_code == 0, result.output
    page = (tmp_path / "o" / "cards.html").read_text(encoding="utf-8")
    assert all(each in page for each in ("Outfield chance", "LEGS", "Scoresheet: home team"))
    assert "How to play" not in page


def test_another_games_drawing_is_an_error_in_a_recipe_but_a_set_that_has_it_opens(tmp_path):
    (rule := tmp_path / "house.yaml").write_text(
        "extends: deadball\ncard: {blocks: [{drawing: flash-rolls}]}\n"
    )
    with pytest.raises(statcards.InputError, match=r"line 2.*no drawing for this game"):
        statcards.build(rule, 1976)
    stored = yaml.safe_load((SETS / "deadball.yaml").read_bytes())
    stored["recipe"]["kinds"]["batter"]["card"]["blocks"].append({"drawing": "flash-rolls"})
    (path := tmp_path / "cards.yaml").write_text(yaml.safe_dump(stored), encoding="utf-8")
    assert statcards.load(path).cards == statcards.load(SETS / "deadball.yaml").cards

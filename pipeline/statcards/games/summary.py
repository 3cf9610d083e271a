"""A recipe's `summary`: a table for each group, which a build shows when it is done."""

from __future__ import annotations

from statcards.cardset.game import Step, spelled
from statcards.cardset.model import CardSet
from statcards.cardset.order import ranks_of
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped
from statcards.recipe.sections import label_of

RANK = "row.rank"  # as in a roster


def summary_tables(game: RecipeGame, cardset: CardSet) -> list[Step]:
    """A card with no value for the first column is left out."""
    if not (names := [each.lower() for each in game.recipe.sections.summary]):
        return []
    heads = (*(_head(game, name) for name in names), "")
    ranked_by = [*game.recipe.sections.sort, "name"][0].lower().removeprefix("-")
    everyone = zip(cardset.cards, game.values(cardset.cards, cardset), strict=True)
    tables = []
    for group, own in grouped(everyone, lambda each: game.group(each[0], cardset)).items():
        rows, ranks = [], ranks_of(values.get(ranked_by) for _, values in own)
        for (card, values), rank in zip(own, ranks, strict=True):
            cells = [rank if name == RANK else values.get(name) for name in names]
            if cells[0] is not None:
                rows.append((*map(spelled, cells), "house rating" if card.get("overrides") else ""))
        if rows:
            tables.append(Step(group.name, table=(heads, *rows)))
    return tables


def _head(game: RecipeGame, name: str) -> str:
    formulas = (kind.formulas.get(kind.names.get(name, "")) for kind in game.recipe.kinds.values())
    label = next((each.label for each in formulas if each), label_of(name.removeprefix("row.")))
    return label[:1].upper() + label[1:]

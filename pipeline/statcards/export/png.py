"""A picture of each front and back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from statcards.cardset.model import full_name
from statcards.export.model import Export, Files
from statcards.export.paint import Frame
from statcards.export.pictures import SIDES, as_pngs, card_size, each_face
from statcards.store.folder import stems

DPI = 300


def files(export: Export) -> Files:
    size = card_size(export)
    pictures = each_face(export, Frame.around(size, export.options.dpi or DPI))
    return zip(file_names(export), as_pngs(export, size, pictures), strict=True)


def file_names(export: Export, numbered: bool = False) -> Iterator[str]:
    """For each card, its front's and its back's. No two are alike, as Vassal needs.

    Without numbers, a card keeps its name when others are added or filtered out.
    """
    everyone = export.cardset.cards
    uses = Counter(map(full_name, everyone))
    names = (
        f"{full_name(card)} {card.get('role', '') if uses[full_name(card)] > 1 else ''}"
        for card in everyone
    )
    stem_of = dict(zip((card["id"] for card in everyone), stems(names, "card"), strict=True))
    folders = stems((group.name for group in export.groups), export.game.group_noun)
    number, digits = 0, max(3, len(str(len(export.chosen))))
    for folder, cards in zip(folders, export.groups.values(), strict=True):
        for card in cards:
            number += 1
            stem = f"{number:0{digits}}-{stem_of[card['id']]}" if numbered else stem_of[card["id"]]
            for side in SIDES:
                yield f"{export.options.to}-{side}s/{folder}/{stem}-{side}.png"

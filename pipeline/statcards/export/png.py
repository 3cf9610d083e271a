"""A picture of each front and back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from statcards.cardset.model import full_name
from statcards.export.model import Export, Files
from statcards.export.pictures import Frame, as_png, card_size, faces
from statcards.store.folder import stems

DPI = 300


def files(export: Export) -> Files:
    frame = Frame.around(card_size(export), export.options.dpi or DPI)
    pngs = (as_png(each, frame.dpi) for each in faces(export, frame))
    return zip(file_names(export), pngs, strict=True)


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
            stem = f"{number:0{digits}}-" * numbered + stem_of[card["id"]]
            for side in ("front", "back"):
                yield f"{export.options.to}-{side}s/{folder}/{stem}-{side}.png"

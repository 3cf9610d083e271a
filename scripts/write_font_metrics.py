"""Write the card font's widths and kerning, which are slow to read from its own files.

Run this after moving to another version of the font.
"""

from __future__ import annotations

import json
from io import BytesIO
from typing import Any

from fontTools.ttLib import TTFont

from statcards.render import font, scripts


def metrics_of(face: font.Face) -> dict[str, Any]:
    opened = TTFont(BytesIO(font.file(face)))
    names = {chr(code): name for code, name in opened.getBestCmap().items()}
    pairs, classes = {}, []
    # In this font the first lookup is the kerning: single pairs, and then classes of letters.
    for table in opened["GPOS"].table.LookupList.Lookup[0].SubTable:
        covered = table.Coverage.glyphs
        firsts = {letter: name for letter, name in names.items() if name in covered}
        if table.Format == 1:
            for first, name in firsts.items():
                records = table.PairSet[covered.index(name)].PairValueRecord
                moves = {each.SecondGlyph: _move(each) for each in records}
                pairs |= {first + second: moves[n] for second, n in names.items() if n in moves}
            continue
        rows, columns = table.ClassDef1.classDefs, table.ClassDef2.classDefs
        classes.append(
            {
                "rows": {letter: rows.get(name, 0) for letter, name in firsts.items()},
                "columns": {letter: columns[n] for letter, n in names.items() if n in columns},
                "moves": [list(map(_move, row.Class2Record)) for row in table.Class1Record],
            }
        )
    return {"glyphs": scripts.glyphs(font.file(face)), "pairs": pairs, "classes": classes}


def _move(record: Any) -> int:
    return getattr(record.Value1, "XAdvance", 0)


def text_of(face: font.Face) -> str:
    return json.dumps(metrics_of(face), ensure_ascii=False, separators=(",", ":")) + "\n"


if __name__ == "__main__":
    for each in font.FILES:
        font.metrics_file(each).write_text(text_of(each), encoding="utf-8", newline="\n")

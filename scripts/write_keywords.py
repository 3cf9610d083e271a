"""Write statcards/keywords.py, the types of the Python API's keywords, from the declared options.

Usage: python scripts/write_keywords.py
"""

import json
from collections.abc import Iterator
from pathlib import Path

import statcards
from statcards.export.options import ExportOptions
from statcards.games.options import MergeOptions, ReplayOptions, Tolerances
from statcards.games.shipped import RACING_GAME, USUAL_GAME
from statcards.jobs import options as jobs
from statcards.jobs.request import Request, game_options
from statcards.options import Option, options_of
from statcards.render.options import SheetOptions

FILE = Path(statcards.__file__).with_name("keywords.py")
HEAD = '''"""The Python API's keywords, for editors. Written by scripts/write_keywords.py."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, TypedDict

from statcards.problems import Progress

File = str | PathLike[str]
Names = str | Sequence[str]


class Job(TypedDict, total=False):
    strict: bool
    progress: Progress | None
'''
TYPES = {Path: "File", tuple: "Names", dict: "Mapping[str, str]"}


def classes() -> dict[str, tuple[list[str], list[Option]]]:
    """Each one's bases, and its options. Those that a base has are left to it."""

    def but(options: list[Option], *arguments: str) -> list[Option]:
        return [each for each in options if each.help and each.name not in arguments]

    horses = [*options_of(jobs.RacingOptions), *game_options(RACING_GAME)]
    return {
        "NewSet": (["Job"], options_of(jobs.BuildOptions)),
        "Filters": (["Job"], options_of(jobs.Filters)),
        "Build": (
            ["NewSet", "Filters"],
            but([*options_of(Request), *game_options(USUAL_GAME)], "game"),
        ),
        "Season": (["Build"], options_of(Request)),
        "Boxers": (["NewSet"], options_of(jobs.BoxerOptions)),
        "Horses": (["NewSet"], but(horses)),
        "Merge": (["NewSet", "Filters"], options_of(MergeOptions)),
        "Rewrite": (["Job"], options_of(jobs.RewriteOptions)),
        "Update": (["Rewrite"], options_of(jobs.UpdateOptions)),
        "Pack": (["Job"], options_of(jobs.NextPackOptions)),
        "NewRecipe": (["Job"], options_of(jobs.NewOptions)),
        "Sheets": (["Job"], options_of(SheetOptions)),
        "Save": (["Sheets"], but(options_of(jobs.OutputOptions), "out")),
        "Print": (["Save"], options_of(jobs.PrintFilters)),
        "UpdatePack": (["Sheets"], options_of(jobs.PackOptions)),
        "Export": (["Job"], but(options_of(ExportOptions, jobs.PrintFilters), "to", "out")),
        "Check": (["Job"], options_of(Tolerances)),
        "Replay": (["Job"], options_of(ReplayOptions)),
    }


def type_of(option: Option) -> str:
    kind = TYPES.get(option.kind, option.kind.__name__)
    if option.choices:
        kind = f"Literal{json.dumps(option.choices)}"
    elif "=" in (option.metavar or ""):
        kind += " | Mapping[str, object]"
    elif option.metavar == "GAME":
        kind = "File"
    elif option.metavar == "TABLE":
        kind = "File | Sequence[File]"
    return kind if option.default is not None else f"{kind} | None"


def lines() -> Iterator[str]:
    held: dict[str, set[str]] = {"Job": set()}
    for name, (bases, options) in classes().items():
        inherited = {each for base in bases for each in held[base]}
        held[name] = inherited | {each.name for each in options}
        yield f"\n\nclass {name}({', '.join(bases)}, total=False):\n"
        yield from (f"    {o.name}: {type_of(o)}\n" for o in options if o.name not in inherited)


def text() -> str:
    return HEAD + "".join(lines())


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8", newline="\n")

"""The Python API's keywords, for editors. Written by scripts/write_keywords.py."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, TypedDict

from statcards.problems import Progress

File = str | PathLike[str]
Names = str | Sequence[str]


class Job(TypedDict, total=False):
    strict: bool
    progress: Progress | None


class NewSet(Job, total=False):
    title: str | None
    edition: str
    overrides: File | None
    rosters: File | None
    set: Names | Mapping[str, object]
    afresh: bool


class Filters(Job, total=False):
    league: Names
    team: Names
    player: Names
    min_pa: int


class Build(NewSet, Filters, total=False):
    career: bool
    peak: int | None
    best: int | None
    year: int | None
    complete: bool | None
    innings: int | None
    columns: Mapping[str, str] | None
    file_teams: Mapping[str, str] | None
    traded: Literal["combined", "split"]
    pitcher_batting: Literal["team", "own"]
    method: Literal["exact", "classic"]
    ibb: Literal["recorded", "estimate", "keep"]
    ibb_share: float
    opposition: Literal["rivals", "league", "faced", "average"]
    opposition_ibb: Literal["remove", "keep"]
    hits: Literal["split", "second-roll", "batter-only"]
    regress: int
    platoon: bool
    parks: Literal["own", "neutral"]
    skew: Literal["usual", "none", "hr-share", "era", "blend"]
    matchups: File | None
    splits: File | None
    home_park: Names | Mapping[str, object]


class Season(Build, total=False):
    game: File


class Boxers(NewSet, total=False):
    division: Names


class Horses(NewSet, total=False):
    recipe: File | None
    seed: int
    turns: int
    weakest: int
    strongest: int
    apprentices: int
    track: str
    count: int | None
    names: File | None
    stable: File | None
    owners: File | None


class Merge(NewSet, Filters, total=False):
    against: int | None
    home_park: Names | Mapping[str, object]
    regress: int | None


class Rewrite(Job, total=False):
    only: str | None
    force: bool


class Update(Rewrite, total=False):
    edition: str | None
    title: str | None
    year: int | None
    overrides: File | None
    set: Names | Mapping[str, object]


class Pack(Job, total=False):
    min_change: float
    since: str | None
    handed_out: bool
    reprint_moved: bool | None


class NewRecipe(Job, total=False):
    from_game: File | None
    for_table: File | Sequence[File]
    force: bool


class Sheets(Job, total=False):
    paper: Literal["letter", "a4"]
    engine: Literal["auto", "weasyprint"]
    card_size: Literal["poker", "bridge", "compact"]
    look: File | None
    pictures: File | None
    ink_saver: bool
    bleed: float
    pack: bool
    pdf_per_team: bool
    backs: bool
    back_offset_x: float
    back_offset_y: float
    calibration: bool
    rules: bool
    everyone: bool


class Save(Sheets, total=False):
    only: str | None
    force: bool


class Print(Save, total=False):
    team: Names
    division: Names
    player: Names


class UpdatePack(Sheets, total=False):
    reprint_moved: bool | None
    force: bool


class Export(Job, total=False):
    dpi: int | None
    card_size: Literal["poker", "bridge", "compact"]
    look: File | None
    pictures: File | None
    base_url: str | None
    tables: bool
    engine: Literal["auto", "weasyprint"]
    force: bool
    team: Names
    division: Names
    player: Names


class Check(Job, total=False):
    tolerance: float
    league_tolerance: float | None
    sample: int | None


class Replay(Job, total=False):
    seasons: int
    seed: int
    one_game: bool
    away: str | None
    home: str | None
    series: int | None
    games: int | None
    advanced: bool
    solitaire: bool
    calls: bool

"""Each job, as a command, as a line of Python and as a request to the page."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from timing import inputs
from timing.inputs import SIZES

BASEBALL = ("fifty-fifty", "strat-o-matic", "showdown", "statis-pro", "deadball", "calcu-ball")
BASEBALL += ("time-travel",)
TARGETS = ("png", "tts", "mpc", "gamecrafter", "xlsx", "csv", "bbcode")
YARDSTICK = "fifty-fifty to YAML"
YAML = ("--only", "yaml")


class Job(NamedTuple):
    name: str
    command: tuple = ()
    python: str = ""
    page: tuple = ()  # an address, and the form that is posted to it, if one is
    sets: tuple[str, ...] = ()  # those that it finds in build/
    sizes: tuple[str, ...] = SIZES


class Workload:
    def __init__(self, lahman: Path, folder: Path, size: str, year: int) -> None:
        self.size, self.year = size, year
        self.old = inputs.baseball(lahman, folder / "old", size, year)
        self.new = inputs.baseball(lahman, folder / "new", size, year + 1)
        self.basketball = inputs.basketball(folder / "basketball.csv", size)
        self.boxers = inputs.boxers(folder / "boxers.csv", size)
        self.owners = inputs.draft_list(folder / "owners.csv", folder / "old" / "Batting.csv")

    def commands_for(self, name: str, out: Path) -> list[tuple]:
        """Those that make one of the sets that jobs start from."""
        old = ("season", *self.old, *YAML, "-o", out)
        return {
            "old": [old],
            "twin": [old],
            "new": [("season", *self.new, *YAML, "-o", out)],
            "boxers": [("boxers", self.boxers, *YAML, "-o", out)],
            "league": [old, ("update", out, *self.new, *YAML)],
        }[name]

    def jobs(self) -> Iterator[Job]:
        yield from self._builds()
        yield from self._league_jobs()
        for target in TARGETS:
            yield Job(
                f"export {target}",
                ("export", "build/old", "--to", target),
                f"export_cards('build/old', {target!r}, 'out')",
                ("/export/old", {"to": target}),
                ("old",),
            )
        yield from self._screens()

    def _builds(self) -> Iterator[Job]:
        files = _quoted(self.old)
        yield Job(
            YARDSTICK, ("season", *self.old, *YAML), f"save(build_season({files}), only='yaml')"
        )
        sources = dict.fromkeys(BASEBALL, self.old)
        sources |= {"fast-break": [self.basketball], "title-bout-mini": [self.boxers]}
        for game, own in sources.items():
            yield Job(
                game,
                ("build", game, *own),
                f"save(build({game!r}, {_quoted(own)}))",
                (f"/make/{game}", {"from": "file", "file": own, "do": "make"}),
            )
        yield Job(
            "platoon to YAML",
            ("season", self.year, "--platoon", *YAML),
            f"save(build_season({self.year}, platoon=True), only='yaml')",
            sizes=("season",),
        )
        count = inputs.HORSES[self.size]
        yield Job(
            "win-place-show",
            ("horses", "--count", count),
            f"save(build_horses(count={count}))",
            ("/make/win-place-show", {"count": count, "do": "make"}),
        )
        yield Job(
            "all-time team",
            ("season", "1901-2025", "--career", "--team", "CIN"),
            "save(build_season('1901-2025', career=True, team='CIN'))",
            (
                "/make/fifty-fifty",
                {"years": "1901-2025", "career": "yes", "team": "CIN", "do": "make"},
            ),
            sizes=("team",),
        )

    def _league_jobs(self) -> Iterator[Job]:
        yield Job(
            "update",
            ("update", "build/old", *self.new),
            f"update('build/old', {_quoted(self.new)})",
            ("/updates/old", {"do": "update", "file": self.new}),
            ("old",),
        )
        yield Job(
            "draft",
            ("draft", "build/old", self.owners),
            f"draft('build/old', {_quoted([self.owners])})",
            ("/updates/old", {"do": "draft", "owners": [self.owners]}),
            ("old",),
        )
        yield Job(
            "print",
            ("print", "build/old"),
            "print_sheets('build/old', 'out')",
            ("/print/old", {"filled": "yes"}),
            ("old",),
        )
        for name, other in (("diff", "new"), ("diff with itself", "twin")):
            yield Job(
                name,
                ("diff", "build/old", f"build/{other}"),
                f"diff('build/old', 'build/{other}')",
                (f"/compare?old=old&new={other}",),
                ("old", other),
            )
        yield Job(
            "pack",
            ("pack", "build/league"),
            "pack('build/league')",
            ("/updates/league", {"do": "pack"}),
            ("league",),
        )
        yield Job("check", ("check", "build/old"), "check('build/old')", ("/check/old",), ("old",))
        yield Job(
            "odds",
            ("odds", "build/boxers", "Contender 0", "Contender 1"),
            "odds('build/boxers', 'Contender 0', 'Contender 1')",
            ("/replay/boxers?go=series&odds=yes&away=Contender+0&home=Contender+1",),
            ("boxers",),
        )
        yield Job(
            "replay",
            ("replay", "build/old"),
            "replay('build/old')",
            ("/replay/old?go=season",),
            ("old",),
            sizes=("season", "ten"),
        )
        yield Job(
            "merge",
            ("merge", "build/old", "build/new"),
            "save(merge('build/old', 'build/new'))",
            ("/merge", {"sets": ["old", "new"], "do": "make"}),
            ("old", "new"),
        )

    def _screens(self) -> Iterator[Job]:
        """What the page does with no bar to show its progress."""
        for screen in ("set", "print", "export", "updates"):
            yield Job(f"open /{screen}", page=(f"/{screen}/old",), sets=("old",))
        yield Job("open /sets", page=("/sets",), sets=("old", "new"))
        for game in BASEBALL[:2]:
            yield Job(f"preview {game}", page=(f"/make/{game}", {"from": "file", "file": self.old}))
        yield Job("open the recipe editor", page=("/design", {"game": "deadball"}), sizes=("team",))


def _quoted(files: list[Path]) -> str:
    return ", ".join(repr(str(each)) for each in files)

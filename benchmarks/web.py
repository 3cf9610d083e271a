"""Time the page's answers from a warm server: a preview, a changed formula and a large set.

Usage: python benchmarks/web.py

Each request differs from all before it, and the large set is read anew each time that it is opened.
The times are the server's: a browser then takes a little longer to draw the page.
"""

import gc
import os
import re
import statistics
import tempfile
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

import statcards
from statcards.games import SHIPPED
from statcards.jobs.recipe_drafts import Draft, new_draft
from statcards.web import server

RUNS = 5
LEAGUE = Path(__file__).parents[1] / "raw" / "basketball" / "league.csv"


def main(folder: Path) -> None:
    season = statcards.build_season(2024)
    statcards.save(season, folder / "large", only="yaml")
    listening = server.listener(0)
    desk = server.start(folder, listening)
    home = "http://{}:{}".format(*listening.getsockname())
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    drafts: dict[str, Draft] = {}

    def cards_at(path: str, **form: str) -> None:
        data = urlencode(form).encode() if form else None
        page = opener.open(urllib.request.Request(home + path, data, {"Origin": home})).read()
        assert b'class="tile' in page or b'href="/card/' in page, path

    def edit(game: str, old: str, run: int, **source: str) -> None:
        text = SHIPPED[game].read_text(encoding="utf-8").partition("\nexamples:")[0]
        changed = re.sub(old, rf"\g<0> * 1.000{run}1", text, count=1)
        assert changed != text
        draft = drafts.setdefault(game, new_draft(desk.library, text, {}))
        cards_at(f"/design/edit/{draft.id}", text=changed, seen=draft.version, tab="one", **source)

    def open_anew(run: int) -> None:
        os.utime(folder / "large" / "cards.yaml", (run, run))
        cards_at("/set/large")

    league = desk.library.keep(LEAGUE.name, LEAGUE.read_bytes())
    cases = {
        "A team's preview, from a new season": lambda run: cards_at(
            f"/make/fifty-fifty?years={2024 - run}&team=NYA"
        ),
        "A changed formula, Fast Break": lambda run: edit(
            "fast-break", r"season_minutes / games", run, file=league
        ),
        "A changed formula, Deadball on 2024": lambda run: edit(
            "deadball", r"bt_formula: target\(hits", run, years="2024", team="NYA"
        ),
        f"Opening {len(season.cards):,} cards": open_anew,
        "Drawing a page of them, once open": lambda run: cards_at(
            f"/set/large?view=cards&sort=-lines.home_run&page={run + 1}"
        ),
    }
    for name, case in cases.items():
        times = []
        for run in range(RUNS + 1):
            wall, cpu = time.perf_counter(), time.process_time()
            case(run)
            times.append((time.perf_counter() - wall, time.process_time() - cpu))
        wall, cpu = map(statistics.median, zip(*times[1:], strict=True))
        print(f"{name:40} {wall:5.2f} s ({cpu:.2f} s of CPU), the median of {RUNS}")


if __name__ == "__main__":
    gc.set_threshold(200_000)  # as the command does
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

import csv
import io
import json
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from diff.samples import boxer, player, saved, set_of
from helpers import run
from statcards.cardset.game import Step
from statcards.jobs.diff import diff_sets, render
from statcards.read.schema import breaches
from statcards.reports.text import step_lines

MARKUP = "<b>Al</b> *A* [x](http://a.example) `B` _C_ &amp; | ~~D~~"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def editions(name="Al Ames"):
    house = [{"rating": "lines.home_run", "was": 21, "value": 34, "reason": name}]
    old = set_of(player("amesal01", name), player("birchbo01", f"{name} gone"))
    new = set_of(
        player("amesal01", name, lines={"home_run": 34}, overrides=house),
        player("colecy01", f"{name} come", team=name, pa=50),
        edition=name,
    )
    return old, new


@pytest.fixture
def folders(tmp_path):
    old, new = editions("José Peña")
    return saved(old, tmp_path / "old"), saved(new, tmp_path / "new")


def test_exit_status(folders, tmp_path):
    old, new = folders
    assert run("diff", old, old).exit_code == 0
    assert run("diff", old, new).exit_code == 1
    assert run("diff", old, tmp_path / "absent").exit_code == 2
    assert run("diff", old, new, "--min-change", "nan").exit_code == 2
    assert run("diff", old, saved(set_of(boxer("z", "Zale")), tmp_path / "box")).exit_code == 2


def test_text_speaks_the_games_terms(folders):
    assert "home run 21 -> 34, about +4 per 600 PA, better" in run("diff", *folders).stdout
    diff = diff_sets(set_of(boxer("z", "Zale", "C")), set_of(boxer("z", "Zale", "B")))
    assert "power C -> B, better" in render(diff, "text")


def test_json_fits_its_schema(folders):
    result = json.loads(run("diff", *folders, "--format", "json").stdout)
    assert breaches(result, "diff") == []
    assert [result[key][0]["id"] for key in ("changed", "removed", "added")] == [
        "amesal01-batter",
        "birchbo01-batter",
        "colecy01-batter",
    ]


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("d.txt", "statcards diff"),
        ("d.md", "## "),
        ("d.json", "{"),
        ("d.CSV", "\ufeffstatus,"),
        ("d.html", "<!DOCTYPE"),
    ],
)
def test_a_file_takes_its_format_from_its_name_and_can_be_written_again(
    folders, tmp_path, name, opening
):
    file = tmp_path / name
    assert run("diff", *folders, "-o", file).exit_code == 1
    first = file.read_text(encoding="utf-8")
    assert first.startswith(opening) and "José Peña" in first
    assert run("diff", *folders, "-o", file).exit_code == 1
    assert file.read_text(encoding="utf-8") == first


def test_a_report_does_not_replace_a_set(folders):
    file = folders[0] / "cards.yaml"
    before = file.read_bytes()
    assert run("diff", *folders, "-o", file).exit_code == 2
    assert file.read_bytes() == before


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1"])
def test_a_name_is_no_formula_in_the_csv(name):
    rows = list(csv.DictReader(io.StringIO(render(diff_sets(*editions(name)), "csv"))))
    assert {row["status"] for row in rows} == {"changed", "added", "removed", "page"}
    rows = [row for row in rows if row["status"] != "page" or name.strip() in row["name"]]
    assert all(row["name"].startswith("'") and name.strip() in row["name"] for row in rows)
    assert not [cell for row in rows for cell in row.values() if re.match(r"\s*[=+@-]", cell)]


def test_markup_stays_text_in_markdown():
    text = render(diff_sets(*editions(MARKUP)), "markdown")
    page = Page(MarkdownIt().enable(["table", "strikethrough"]).render(text))
    assert {tag for tag, _ in page.tags} == {"h2", "h3", "p", "ul", "li", "strong"}
    assert f"{MARKUP} gone" in page.text and f"home run: {MARKUP}" in page.text


def test_the_page_is_self_contained_and_markup_stays_text():
    page = Page(render(diff_sets(*editions("<img src=x> Al")), "html"))
    assert not [tag for tag, given in page.tags if tag in ("script", "link") or "src" in given]
    assert "<img src=x> Al gone" in page.text
    # The changed card twice, the added one and the removed one.
    assert sum("tile" in given.get("class", "").split() for _, given in page.tags) == 4
    assert sum(tag == "mark" for tag, _ in page.tags) == 2


@pytest.mark.parametrize("report_format", ["text", "markdown", "csv", "json", "html"])
def test_control_characters_never_reach_a_report(report_format):
    typed = "Al\x1b[2J\x07\x9b\u202e\nAmes"
    old = set_of(boxer("a", typed), boxer("b", "Bo"))
    new = set_of(boxer("a", typed, "A", division=typed), edition=typed, settings={typed: typed})
    new.title = typed
    text = render(diff_sets(old, new), report_format)
    assert "Ames" in text
    assert not re.search(r"[\x1b\x07\x9b\u202e]|\nAmes|\\u001b|\\nAmes", text)
    assert not re.search(r"[\x1b\x07\n]", "".join(step_lines(Step(typed, (typed,), ((typed,),)))))


def test_many_small_moves_stay_readable_and_all_lists_them():
    old = set_of(*(player(f"p{n}", f"Player {n}") for n in range(300)))
    new = set_of(*(player(f"p{n}", f"Player {n}", lines={"walk": 81}) for n in range(300)))
    diff = diff_sets(old, new)
    assert len(render(diff, "text").splitlines()) < 200
    assert render(diff, "text", list_all=True).count("walk 80 -> 81, ") == 300
    assert len(render(diff, "csv").splitlines()) == 1 + 300 * 2

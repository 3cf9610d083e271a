import csv
import io
import re

import pytest

from diff.samples import player, saved, set_of
from helpers import run
from statcards.jobs.diff import diff_sets, render


@pytest.fixture
def weeks(tmp_path):
    """A regular moves a little and a ten-at-bat card a lot. One man is traded, and one goes."""
    old = set_of(
        player("amesal01", "Al Ames"),
        player("birchbo01", "Bo [url]Birch", "BOS", pa=10),
        player("colecy01", "Cy Cole"),
        player("dunndi01", "Di Dunn"),
    )
    new = set_of(
        player("amesal01", "Al Ames", lines={"home_run": 24}),
        player("birchbo01", "Bo [url]Birch", "BOS", pa=10, lines={"home_run": 321}),
        player("colecy01", "Cy Cole", "BOS"),
    )
    return saved(old, tmp_path / "old"), saved(new, tmp_path / "new")


def sections(post):
    """The names under each heading of a BBCode post."""
    _, *parts = re.split(r"\[b\]\[u\](.*?) \(\d+\)\[/u\]\[/b\]", post)
    names = (re.findall(r"\[b\](.*?)\[/b\]", part) for part in parts[1::2])
    return {k: v for k, v in zip(parts[::2], names, strict=True) if "pages" not in k}


def test_a_post_leads_with_the_regulars(weeks):
    post = run("diff", *weeks, "--format", "bbcode").stdout
    assert sections(post)["Ratings changed"] == ["Al Ames", "Bo (url)Birch"]
    assert "[color=green]home run 21 -> 24" in post and "[url]" not in post
    listed = run("diff", *weeks, "--format", "markdown").stdout.partition("###")[2]
    assert listed.index("Ames") < listed.index("Birch")


def test_a_trade_is_under_both_teams(weeks):
    post = run("diff", *weeks, "--format", "bbcode", "--group-by", "team").stdout
    assert list(sections(post).items()) == [
        ("BOS: ratings changed", ["Bo (url)Birch"]),
        ("BOS: moved to another team", ["Cy Cole"]),
        ("NYA: ratings changed", ["Al Ames"]),
        ("NYA: moved to another team", ["Cy Cole"]),
        ("NYA: removed", ["Di Dunn"]),
    ]
    page = run("diff", *weeks, "--format", "html", "--group-by", "team").stdout
    assert re.search(r'<a href="#(\w+)">NYA</a>.*<h2 id="\1">NYA: ratings', page, re.DOTALL)


def test_grouped_by_the_owners_of_a_draft_list(weeks, tmp_path):
    path = tmp_path / "draft.csv"
    path.write_text("Player,Owner\nAl Ames,Zoe\nDi Dunn,Zoe\nCy Cole,Dana\nBo Birch,\n")
    post = run("diff", *weeks, "--format", "bbcode", "--owners", path).stdout
    assert list(sections(post).items()) == [
        ("Dana: moved to another team", ["Cy Cole"]),
        ("Zoe: ratings changed", ["Al Ames"]),
        ("Zoe: removed", ["Di Dunn"]),
        ("No owner: ratings changed", ["Bo (url)Birch"]),
    ]
    text = run("diff", *weeks, "--format", "csv", "--owners", path).stdout
    under = {row["name"]: row["under"] for row in csv.DictReader(io.StringIO(text))}
    assert (under["Cy Cole"], under["Di Dunn"]) == ("Dana", "Zoe")


def test_a_long_report_is_cut_into_posts():
    old, new = (
        set_of(*(player(f"p{at}", f"Player {at}", lines={"walk": walks}) for at in range(100)))
        for walks in (80, 90)
    )
    posts = re.split("-----.*-----", render(diff_sets(old, new), "bbcode", list_all=True))
    assert len(posts) > 1 and max(map(len, posts)) < 10_010
    assert all(post.count("[b]Player") == post.count("• [color=green]walk") for post in posts)

"""Every `statcards` command that the manual shows is run, page by page, as it stands.

To keep that quick, builds stop at the YAML and a replay plays one season.
"""

import re
import shlex
import shutil

import pytest

from helpers import RAW, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The tutorial and the page in the browser have tests of their own.
PAGES = [page for page in PAGES if page.stem not in ("tutorial", "web")]
BUILDS = ("season", "build", "boxers", "horses", "merge")
COMMAND = re.compile(r"(?m)(?:^ *|\| `)statcards ((?:[^`#\n])+)")
# What a page supposes that its reader has made already.
MADE_BEFORE = {
    "build/1976-season-first": "season 1976",
    "build/week-1": "season 1976 --team Reds -o build/week-1",
    "build/week-2": "season 1976 --team Reds --regress 50 -o build/week-2",
    "build/week-3": "season 1976 --team Reds --regress 90 -o build/week-3",
}


def quick(words):
    if words[0] in BUILDS and "--only" not in words and "--template" not in words:
        return [*words, "--only", "yaml"]
    if words[0] == "print":
        return [*words, "--only", "html"]
    return [*words, "--seasons", "1"] if "--seasons" in words else words


def examples(page):
    found = (shlex.split(line) for line in COMMAND.findall(page.read_text(encoding="utf-8")))
    # Capitals stand for the reader's own words.
    return [words for words in found if not {"OLD", "SET", "FILE", "GAME", "web"} & set(words)]


def shown_files(page):
    """A page that says "Save this as `hawks.csv`", or the like, shows the file below."""
    text = page.read_text(encoding="utf-8")
    pattern = r"`([\w-]+\.(?:csv|yaml|txt))`[^`]*?\n\n(?:```\w*\n((?s:.*?))```|((?:    .*\n)+))"
    for name, fenced, indented in re.findall(pattern, text):
        if "statcards " not in (body := fenced or re.sub("(?m)^    ", "", indented)):
            yield name, body


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p)], ids=lambda page: page.stem)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "raw", "raw")
    shutil.copytree(ROOT / "tests" / "readers_files", ".", dirs_exist_ok=True)
    shutil.copytree(RAW, "lahman")
    for name in ("Batting", "Pitching"):
        shutil.copy(RAW / f"{name}.csv", f"{name.lower()}.csv")
    for name, body in shown_files(page):
        (tmp_path / name).write_text(body, encoding="utf-8")
    for words in examples(page):
        for folder in MADE_BEFORE.keys() & set(words):
            if not (tmp_path / folder).exists():
                assert run(*quick(shlex.split(MADE_BEFORE[folder]))).exit_code == 0
        if "--template" in words:
            words = [*words, "-o", "blank"]
        result = run(*quick(words))
        assert result.exit_code == (words[0] == "diff"), (words, result.output)

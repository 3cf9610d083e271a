"""The shape of the project: imports, and docs and schemas that keep up with the code."""

import ast
import json
import re
import runpy
import subprocess
import sys

import pytest

import statcards
from helpers import ROOT
from statcards.cli.command import option_groups
from statcards.cli.main import command_functions
from statcards.games import PACKAGES
from statcards.options import options_of

PACKAGE = ROOT / "pipeline" / "statcards"
LAYERS = [
    {"problems", "names", "options", "rounding", "formats"},
    {"read", "store"},
    {"cardset"},
    {"sports", "recipe"},
    {"render"},
    {"reports"},
    {"games"},
    {"export"},
    {"jobs"},
    {"web"},
    {"api", "cli"},
    {"__init__", "__main__"},
]
LAYER_OF = {part: number for number, parts in enumerate(LAYERS) for part in parts}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_imports_run_one_way():
    wrong = []
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).with_suffix("").parts
        for name in (name[1:] for name in imports_of(path) if name[0] == "statcards"):
            upward = name[0] != own[0] and 0 < LAYER_OF[name[0]] >= LAYER_OF[own[0]]
            games = {own[1], name[1]} if own[0] == name[0] == "games" else set()
            if upward or len(games & set(PACKAGES.values())) > 1:
                wrong.append((own, name))
    assert not wrong


def test_the_shared_stages_name_no_game():
    games = re.compile("|".join(re.sub("[-_]", ".", name) for name in PACKAGES.values()), re.I)
    stages = (
        path
        for part in ("read", "sports", "cardset", "render")
        for path in (PACKAGE / part).rglob("*.py")
    )
    assert not [path.name for path in stages if games.search(path.read_text(encoding="utf-8"))]


def test_help_loads_nothing_heavy():
    code = "import sys, statcards.cli.main as m; m.make_app(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"polars", "numpy", "weasyprint", "jinja2", "yaml"} & set(loaded.stdout.split())


def test_the_config_schema_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "write_config_schema.py"))
    assert (
        json.loads((ROOT / "schemas" / "config.schema.json").read_bytes())
        == script["config_schema"]()
    )


@pytest.mark.parametrize("command", command_functions())
def test_the_docs_cover_every_command_and_flag(command):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert f"statcards {command}" in page
    for group in option_groups(command_functions()[command]).values():
        for option in options_of(group):
            name = option.key if option.config_only else (*option.flags, f"--{option.key}")[0]
            assert name.split("/")[0] in page


def test_the_docs_cover_the_api():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert not [name for name in statcards.__all__ if f"`{name}" not in page]


def test_links_in_the_docs_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)

"""The shape of the project: imports, and docs and schemas that keep up with the code."""

import ast
import json
import re
import runpy
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

import statcards
from helpers import ROOT
from statcards.cli.main import command_functions
from statcards.games.shipped import PACKAGES
from statcards.options import options_of

PACKAGE = ROOT / "pipeline" / "statcards"
LAYERS = [
    {"problems", "names", "options", "rounding", "formats"},
    {"keywords"},
    {"read", "store"},
    {"cardset"},
    {"sports", "recipe"},
    {"render"},
    {"reports"},
    {"play"},
    {"games"},
    {"export"},
    {"jobs"},
    {"web"},
    {"api", "cli"},
    {"__init__", "__main__"},
]
LAYER_OF = {part: number for number, parts in enumerate(LAYERS) for part in parts}


MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
GAME_WORDS = (
    "fifty.fifty|statis.pro|deadball|calcu.?ball|time.travel|title.bout|win.{1,2}place|fast.break"
    "|strat.o.matic|showdown"
)
SPORT_WORDS = (
    r"baseball|batter|batting|pitcher|innings?|at.bats?|plate app|home.runs?|bfp|lahman|stints?"
    r"|bats|throws|boxers?|horses?|jockeys?|races?(?![a-z])|gates?(?![a-z])"
)
SPORTLESS = ("store", "cardset", "recipe", "render", "reports", "play")


def imports_of(source):
    """Wherever they stand: within a function, or only for types."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


IMPORTS = {
    name: set(imports_of(path.read_bytes())) & MODULES.keys() for name, path in MODULES.items()
}


def test_imports_run_one_way():
    wrong = []
    for module, imported in IMPORTS.items():
        own = [*module.split(".")[1:], "__init__", ""]
        for name in ([*each.split(".")[1:], "__init__", ""] for each in imported):
            upward = name[0] != own[0] and 0 < LAYER_OF[name[0]] >= LAYER_OF[own[0]]
            into_a_game = name[0] == "games" and name[1] in PACKAGES.values()
            is_outsider = own[:2] not in (name[:2], ["games", "upgrade"])
            if upward or (into_a_game and is_outsider):
                wrong.append((module, ".".join(name)))
    assert not wrong


def test_no_modules_import_each_other_in_a_circle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(MODULES)


def mentions(words, source):
    """In names and in text. A comment or a docstring may give an example."""
    tree = ast.parse(source)
    prose = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    texts = (
        value
        for node in ast.walk(tree)
        if id(node) not in prose
        for _, value in ast.iter_fields(node)
        if isinstance(value, str)
    )
    return {found for text in texts for found in re.findall(f"(?i)(?<![a-z])(?:{words})", text)}


def test_a_mention_is_found_in_a_name_a_key_or_a_message():
    source = 'def is_boxer(card):\n    "Not a horse."\n    return card["bfp"] or "Time*Travel"'
    assert mentions(f"{GAME_WORDS}|{SPORT_WORDS}", source) == {"boxer", "bfp", "Time*Travel"}
    assert all(re.match(GAME_WORDS, name) for name in PACKAGES)


@pytest.mark.parametrize(
    ("part", "words"),
    [
        *((part, GAME_WORDS) for part in ("read", "sports", "export", "jobs")),
        *((part, f"{GAME_WORDS}|{SPORT_WORDS}") for part in SPORTLESS),
    ],
    ids=lambda value: value[:8],
)
def test_the_shared_stages_name_no_game_and_no_sport_but_their_own(part, words):
    found = {
        str(path.relative_to(PACKAGE)): mentioned
        for path in (PACKAGE / part).rglob("*.py")
        if (mentioned := mentions(words, path.read_bytes()))
    }
    assert not found


def test_only_the_command_line_names_a_flag():
    inner = (
        path for name, path in MODULES.items() if name.split(".")[1:2] not in (["cli"], ["web"])
    )
    # An option's own help is for the command line, and so are the words on a printed page.
    found = {
        str(path.relative_to(PACKAGE)): flags
        for path in inner
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Problem"
        if (flags := re.findall(r"(?<![\w-])--[a-z-]+", ast.unparse(node)))
    }
    assert not found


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


def test_the_keywords_are_current():
    script = runpy.run_path(str(ROOT / "scripts" / "write_keywords.py"))
    assert script["FILE"].read_text(encoding="utf-8") == script["text"]()


@pytest.mark.parametrize("command", command_functions())
def test_the_docs_cover_every_command_and_flag(command):
    assert f"statcards {command}" in (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    for option in options_of(command_functions()[command]):
        name = option.key if option.config_only else (*option.flags, f"--{option.key}")[0]
        assert re.search(rf"{name.split('/')[0]}(?![\w-])", manual), name


def test_the_docs_cover_the_api():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert not [name for name in statcards.__all__ if f"`{name}" not in page]


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)$", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_in_the_docs_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        text = page.read_text(encoding="utf-8")
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            assert not anchor or anchor in anchors_of(target), (page.name, file, anchor)


def test_the_pages_that_messages_and_comments_name_exist():
    files = (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.yaml"), *ROOT.glob("schemas/*.json"))
    named = {page for file in files for page in re.findall(rb"docs/[\w-]+\.md", file.read_bytes())}
    assert named
    assert not [page for page in named if not (ROOT / page.decode()).exists()]

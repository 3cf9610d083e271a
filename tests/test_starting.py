"""The first command works on computers unlike this one. .ci/run makes real installs as well."""

import os
import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest

from helpers import ROOT, run
from statcards.cli import flags


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs `run.py demo` in a copy, with `answer` in place of each command that it gives."""
    root = tmp_path / "José's cards"
    (root / ".venv").mkdir(parents=True)
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        (root / name).write_bytes((ROOT / name).read_bytes())

    def started(answer):
        def finished(command, **options):
            error = answer(" ".join(command))
            return SimpleNamespace(returncode=int(bool(error)), stdout="", stderr=error)

        monkeypatch.setattr("venv.create", lambda *place, **options: started.made.append(options))
        monkeypatch.setattr("subprocess.run", finished)
        monkeypatch.setattr("subprocess.call", lambda line, **_: finished(line).returncode)
        runpy.run_path(str(root / "run.py"))["main"]("demo")

    started.root, started.made = root, []
    return started


def test_set_up_without_avx2(start):
    link = start.root / ".venv" / "Lib" / "site-packages" / "_statcards.pth"
    link.parent.mkdir(parents=True)
    done = []

    def answer(line):
        if "import polars" in line:
            return "Missing required CPU features"
        if " -e " in line:
            link.write_text(str(start.root / "pipeline"), encoding="utf-8")
        return done.append(line)

    start(answer)
    assert "uharfbuzz" in done[0] and done[1].endswith("polars[rtcompat]")
    assert all("--only-binary :all:" in line for line in done if "pip install" in line)
    assert "statcards season" in done[-1]
    assert (link.parent / link.read_text("ascii")).resolve() == (start.root / "pipeline").resolve()


NO_WHEEL = "ERROR: No matching distribution found for isal>=1.9"


@pytest.mark.parametrize(
    ("system", "macos", "error", "advice"),
    [
        ("win-arm64", "", NO_WHEEL, "Python for ARM.*3.15.*64-bit"),
        ("win32", "", "ERROR: ResolutionImpossible", "32-bit Python.*3.15.*64-bit"),
        ("macosx-10.13-universal2", "12.7.6", NO_WHEEL, "macOS 12: update to macOS 13"),
        ("linux-armv7l", "", NO_WHEEL, "64-bit Python 3.15"),
        ("win-amd64", "", f"WARNING: Retrying (Retry(total=4))\n{NO_WHEEL}", "the internet"),
    ],
)
def test_set_up_says_in_one_line_what_to_get(start, monkeypatch, system, macos, error, advice):
    monkeypatch.setattr("sysconfig.get_platform", lambda: system)
    monkeypatch.setattr("platform.mac_ver", lambda: (macos, (), ""))
    with pytest.raises(SystemExit, match=advice) as stopped:
        start(lambda line: error)
    assert "\n" not in stopped.value.code


def test_set_up_starts_afresh_once_its_python_is_uninstalled(start, tmp_path):
    (home := tmp_path / "Python313").mkdir()
    (start.root / ".venv" / "pyvenv.cfg").write_text(f"home = {home}\n", encoding="utf-8")
    for python in (home / "python.exe", start.root / ".venv/bin/python"):
        python.parent.mkdir(exist_ok=True)
        python.touch()
    start(lambda line: None)
    start(lambda line: None)
    (home / "python.exe").unlink()
    start(lambda line: None)
    assert [options["clear"] for options in start.made] == [False, True]


def test_the_command_says_what_to_install_without_avx2(tmp_path):
    # What polars does on such a processor.
    (tmp_path / "polars.py").write_text(
        "import os, warnings\n"
        "warnings.warn('Missing required CPU features.\\n\\navx2', RuntimeWarning)\n"
        "os._exit(132)\n"
    )
    path = os.pathsep.join([str(tmp_path), str(ROOT / "pipeline")])
    result = subprocess.run(
        [sys.executable, "-m", "statcards", "season", "1927"],
        env={**os.environ, "PYTHONPATH": path},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 2
    assert '"polars[rtcompat]==' in result.stderr and "Traceback" not in result.stderr


def test_on_windows_a_star_stands_for_files_but_not_in_a_title(tmp_path, monkeypatch):
    (tmp_path / "boxers.csv").write_bytes((ROOT / "raw" / "boxers" / "published.csv").read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(flags, "os", SimpleNamespace(name="nt"))
    result = run("boxers", "--strict", "*.csv", "--title", "*", "--edition", "~", "--only", "yaml")
    assert "* (~): 10 cards" in result.stdout

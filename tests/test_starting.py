"""The first command works on computers unlike this one. .ci/run makes real installs as well."""

import os
import runpy
import subprocess
import sys
from types import SimpleNamespace

from helpers import ROOT, run
from statcards.cli import main


def test_set_up_without_avx2(tmp_path, monkeypatch):
    root = tmp_path / "José's cards"
    link = root / ".venv" / "Lib" / "site-packages" / "_statcards.pth"
    link.parent.mkdir(parents=True)
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        (root / name).write_bytes((ROOT / name).read_bytes())
    done = []

    def pretend(command, **options):
        line = " ".join(command)
        if "import polars" in line:
            return 1
        if "-e" in command:
            link.write_text(str(root / "pipeline"), encoding="utf-8")
        done.append(line)
        return 0

    monkeypatch.setattr("venv.create", lambda *place, **options: None)
    monkeypatch.setattr("subprocess.call", pretend)
    monkeypatch.setattr(
        "subprocess.run", lambda line, **_: SimpleNamespace(returncode=pretend(line))
    )
    runpy.run_path(str(root / "run.py"))["main"]("demo")
    assert "weasyprint" in done[0] and done[1].endswith("polars[rtcompat]")
    assert "statcards season" in done[-1]
    assert (link.parent / link.read_text("ascii")).resolve() == (root / "pipeline").resolve()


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
    monkeypatch.setattr(main, "os", SimpleNamespace(name="nt"))
    result = run("boxers", "--force", "*.csv", "--title", "*", "--edition", "~", "--only", "yaml")
    assert "* (~): 10 cards" in result.stdout

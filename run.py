"""Set statcards up in .venv, if it is not yet, and run it. Needs only Python 3.11+ and pip.

python run.py demo           make the 1976 cards from the files in raw/
python run.py test           run the tests
python run.py lint           run ruff and mypy
python run.py set-up         install all that contributors need
python run.py season 1927    run any statcards command
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def call(*command: object, **options) -> None:
    if status := subprocess.call([str(part) for part in command], **options):
        sys.exit(status)


def set_up(extra: str = "") -> None:
    """Install again only when the requirements have changed, or the folder has moved."""
    constraints = ROOT / "constraints.txt"
    recipe = (ROOT / "pyproject.toml").read_bytes() + constraints.read_bytes() + bytes(ROOT)
    done = VENV / f"installed-{extra or 'base'}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if done.exists() and PYTHON.exists():
        return
    print("Setting up. This takes a minute or so, once.", file=sys.stderr)
    pip = [PYTHON, "-m", "pip"]
    try:
        import ensurepip  # noqa: F401
    except ImportError:
        # Debian's Python cannot put pip in a new environment, but its own pip can fill one.
        pip = [sys.executable, "-m", "pip", "--python", PYTHON]
    if not any(VENV.glob("installed-*")) or not PYTHON.exists():
        venv.create(VENV, with_pip=pip[0] == PYTHON)
    quietly = ("--quiet", "--disable-pip-version-check")
    project = f".[{extra}]" if extra else "."
    call(
        *pip,
        "install",
        *quietly,
        "-c",
        constraints.name,
        "-e",
        project,
        cwd=ROOT,
        stdout=sys.stderr,
    )
    # pip compiles what it copies, but not a project that it links to.
    call(PYTHON, "-m", "compileall", "-q", ROOT / "pipeline")
    done.touch()


def main(task: str = "--help", *arguments: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("statcards needs Python 3.11 or newer: see python.org/downloads.")
    set_up({"test": "test", "lint": "dev", "set-up": "dev"}.get(task, ""))
    if task == "test":
        call(PYTHON, "-m", "pytest", *arguments, cwd=ROOT)
    elif task == "lint":
        call(PYTHON, "-m", "ruff", "check", ".", cwd=ROOT)
        call(PYTHON, "-m", "ruff", "format", "--check", ".", cwd=ROOT)
        call(PYTHON, "-m", "mypy", "--strict", "pipeline", cwd=ROOT)
    elif task == "demo":
        call(PYTHON, "-m", "statcards", "season", Path("raw", "1976"), *arguments, cwd=ROOT)
    elif task != "set-up":
        call(PYTHON, "-m", "statcards", task, *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)

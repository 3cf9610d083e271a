"""Set statcards up in .venv, if it is not yet, and run it. Needs only Python 3.11+ and pip.

python run.py web            open the page in your browser
python run.py demo           make the 1976 cards from the files in raw/
python run.py test           run the tests
python run.py lint           run ruff and mypy
python run.py set-up         install all that contributors need
python run.py season 1927    run any statcards command
"""

import contextlib
import hashlib
import os
import platform
import subprocess
import sys
import sysconfig
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
OLDEST_MACOS = 13
ON_EVERY_CORE = ("-n", "auto", "--maxprocesses", "4", "--dist", "loadfile")


def call(*command: object, **options) -> None:
    if status := subprocess.call([str(part) for part in command], **options):
        sys.exit(status)


def succeeds(*command: object) -> bool:
    return not subprocess.run([str(part) for part in command], capture_output=True).returncode


def requirements(extra: str) -> list:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = {"": [], "test": ["test"], "dev": ["test", "dev"]}[extra]
    more = [each for name in extras for each in project["optional-dependencies"][name]]
    wanted = project["dependencies"] + more
    return [each for each in wanted if not each.startswith("statcards")]


def which_python() -> str:
    """What to do when a library has no ready-made build for this Python on this computer."""
    newest, system = "{}.{}".format(*NEWEST_PYTHON), sysconfig.get_platform()
    macos = platform.mac_ver()[0].partition(".")[0]
    if macos and int(macos) < OLDEST_MACOS:
        return (
            f"No Python can run statcards on macOS {macos}: update to macOS {OLDEST_MACOS} "
            f"or newer, and get Python {newest} from python.org/downloads."
        )
    if system in ("win32", "win-arm64"):
        return (
            f"statcards cannot use {'a 32-bit Python' if system == 'win32' else 'Python for ARM'}: "
            f"uninstall it, and get Python {newest} from python.org/downloads/windows, "
            'with "Windows installer (64-bit)".'
        )
    return (
        f"statcards cannot use this Python ({platform.python_version()}, {system}): "
        f"get the usual 64-bit Python {newest} from python.org/downloads."
    )


def install(pip: list, *wanted: str) -> None:
    """Only ready-made builds, since few users have a compiler."""
    command = [str(part) for part in (*pip, "--only-binary", ":all:", *wanted)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if not result.returncode:
        return
    if "Retrying" in result.stderr or "Could not fetch URL" in result.stderr:
        sys.exit(
            "Setting up needs the internet, once, and could not reach it. Connect, and try again."
        )
    if "No matching distribution" in result.stderr or "ResolutionImpossible" in result.stderr:
        sys.exit(which_python())
    sys.exit(result.stdout + result.stderr)


def made_by() -> Path:
    """The folder of the Python that .venv runs on."""
    lines = (VENV / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
    return Path(next(line for line in lines if line.startswith("home")).partition("=")[2].strip())


def is_ready(mark: str) -> bool:
    """False too if its Python has since been uninstalled."""
    return any(VENV.glob(mark)) and PYTHON.exists() and any(made_by().glob("python*"))


def installer() -> list:
    """Make the environment if need be, and return the command that installs into it."""
    # Debian's Python cannot put pip in a new environment, but its own pip can fill one.
    has_pip = find_spec("ensurepip") is not None
    if not has_pip and not find_spec("pip"):
        sys.exit("This Python has no pip. On Debian or Ubuntu, run: sudo apt install python3-venv")
    if not is_ready("installed-*"):
        # What another Python installed is of no use to this one.
        is_stale = any(VENV.glob("installed-*"))
        venv.create(VENV, clear=is_stale, with_pip=has_pip, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip"] if has_pip else [sys.executable, "-m", "pip", "--python", PYTHON]
    quietly = ("--quiet", "--disable-pip-version-check", "--no-warn-conflicts")
    return [*pip, "install", *quietly, "-c", "constraints.txt"]


def link_by_a_relative_path() -> None:
    """Before 3.12.4, Python on Windows misreads a link to a folder with accents in its name."""
    for pattern in ("Lib/site-packages/*statcards.pth", "lib/*/site-packages/*statcards.pth"):
        for link in VENV.resolve().glob(pattern):
            with contextlib.suppress(ValueError):  # .venv leads to another drive
                link.write_bytes(os.fsencode(os.path.relpath(ROOT / "pipeline", link.parent)))


def set_up(extra: str = "") -> None:
    """Install again only when the requirements have changed, or the folder has moved."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = hashlib.sha256(wanted + bytes(ROOT)).hexdigest()[:12]
    done = VENV / f"installed-{extra or 'base'}-{stamp}"
    if is_ready(done.name):
        return
    print("Setting up. This takes a minute or so, once.", file=sys.stderr)
    with contextlib.chdir(ROOT):
        link_by_a_relative_path()
        pip = installer()
        install(pip, *requirements(extra))
        if not succeeds(PYTHON, "-W", "error:Missing required CPU features", "-c", "import polars"):
            print("Fetching the build of polars for older processors.", file=sys.stderr)
            install(pip, "polars[rtcompat]")
        install(pip, "--no-deps", "-e", ".")
        link_by_a_relative_path()
    # pip compiles what it copies, but not a project that it links to.
    call(PYTHON, "-m", "compileall", "-q", ROOT / "pipeline")
    done.touch()


def main(task: str = "--help", *arguments: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("statcards needs Python 3.11 or newer: see python.org/downloads.")
    set_up({"test": "test", "lint": "dev", "set-up": "dev"}.get(task, ""))
    if task == "test":
        call(PYTHON, "-m", "pytest", *(arguments or ON_EVERY_CORE), cwd=ROOT)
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

import pytest

from diff.samples import saved
from helpers import run


@pytest.fixture
def week(tmp_path):
    """Makes a pack from what is held, and returns its folder."""

    def make(held, new, *options, folder="pack"):
        old = held if hasattr(held, "exists") else saved(held, tmp_path / "old")
        pack = tmp_path / folder
        result = run("diff", old, saved(new, tmp_path / "new"), "--update-pack", pack, *options)
        assert result.exit_code in (0, 1) and not isinstance(result.exception, Exception), result
        return pack

    return make

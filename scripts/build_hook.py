"""Let `pip install .` succeed on a Linux for which PlutoPrint has no wheel, such as Alpine.

No marker in pyproject.toml can tell one C library from another, so the wheel that is built on
such a system leaves the requirement out. A wheel for others must be built elsewhere.
"""

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags


class LeaveOutPlutoPrint(BuildHookInterface):
    def initialize(self, version: str, build_data: dict) -> None:
        platforms = set(platform_tags())
        if "linux_x86_64" in platforms and "manylinux_2_28_x86_64" not in platforms:
            required = self.metadata.core.dependencies
            required[:] = [each for each in required if not each.startswith("plutoprint")]

"""The game's published figures, and our tunable ones."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Any

PARAMETERS: dict[str, Any] = tomllib.loads(
    Path(__file__).with_name("parameters.toml").read_text(encoding="utf-8")
)
PUBLISHED: dict[str, Any] = PARAMETERS["published"]

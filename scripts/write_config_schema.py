"""Write schemas/config.schema.json from the options that the commands declare.

Usage: python scripts/write_config_schema.py
"""

import json
from typing import Any

from statcards.cli.main import command_functions
from statcards.jobs.config import CONFIG_FORMAT, option_schema
from statcards.options import options_of
from statcards.read.schema import FOLDER


def config_schema() -> dict[str, Any]:
    properties: dict[str, Any] = {"format": {"const": CONFIG_FORMAT}}
    for option in options_of(*command_functions().values()):
        properties.setdefault(option.key, {"description": option.help, **option_schema(option)})
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A statcards config file",
        "type": "object",
        "properties": properties,
        "additionalProperties": {"description": "One of the game's own options or parameters."},
    }


if __name__ == "__main__":
    text = json.dumps(config_schema(), indent=2) + "\n"
    (FOLDER / "config.schema.json").write_text(text, encoding="utf-8", newline="\n")

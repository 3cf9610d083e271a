python := if os_family() == "windows" { "py" } else { "python3" }
venv_python := if os_family() == "windows" { ".venv/Scripts/python" } else { ".venv/bin/python" }

# Make the 1976 cards from raw/
demo *options:
    {{ python }} run.py demo {{ options }}

# Run the tests
test *options:
    {{ python }} run.py test {{ options }}

# Run ruff and mypy
lint:
    {{ python }} run.py lint

# Run a script of benchmarks/, such as speed, accuracy or replay
bench name="speed" *options:
    {{ python }} run.py set-up
    {{ venv_python }} benchmarks/{{ name }}.py {{ options }}

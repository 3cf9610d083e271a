"""What the layout in recipe.yaml cannot declare. `PYTHON` gives each its name."""

"""What the layout in recipe.yaml cannot declare. games/drawings.py gives each its name."""

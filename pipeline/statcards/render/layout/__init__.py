"""A recipe's `card`, `back` and `pages` sections, drawn on a canvas. See docs/card-layout.md."""

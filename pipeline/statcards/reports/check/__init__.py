"""The result of `check`, as text and as a page."""

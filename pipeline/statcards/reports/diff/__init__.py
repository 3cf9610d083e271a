"""A diff as text, markdown, HTML, CSV and JSON."""

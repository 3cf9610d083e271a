"""A diff as text, markdown, BBCode, HTML, CSV and JSON."""

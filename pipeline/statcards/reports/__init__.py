"""Results as text, JSON, HTML and the like."""

"""Boxers' ratings from the files that people type them into."""

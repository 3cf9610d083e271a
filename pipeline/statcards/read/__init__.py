"""Bytes to tables and documents. Knows no sport and no game."""

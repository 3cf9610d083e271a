"""Thin commands: options in, one library call, a report out."""

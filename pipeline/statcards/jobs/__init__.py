"""Whole jobs, from inputs to files, shared by the commands and the Python API."""

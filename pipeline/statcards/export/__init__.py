"""A set in the formats of virtual tables, print shops, spreadsheets and forums.

Each target is a module whose `files(export)` yields file names, with "/" in them, and their bytes.
"""

"""Finished games as files: drawn from what was stored, and checked without running any rules."""

"""The `normal` bot: one part of a sensible player a file. All values are in levels."""

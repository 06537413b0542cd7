"""A game as numbered actions and rows of small numbers, for learners. It needs no numpy."""

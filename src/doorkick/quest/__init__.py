"""Quest, the board game: what it adds to the shared rules."""

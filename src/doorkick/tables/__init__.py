"""Live play: lobbies, seats, clocks, the pacing of bots, and storage."""

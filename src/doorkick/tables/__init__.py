"""Live play: seats, clocks and the pacing of bots."""

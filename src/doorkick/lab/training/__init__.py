"""Fitting the value model by self-play: `python -m doorkick.lab.training`. It needs the `train` extra."""

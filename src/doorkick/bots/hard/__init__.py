"""The `hard` bot: it tries its options in imagined games, and scores them with a fitted model."""

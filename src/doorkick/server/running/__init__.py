"""A server as its operator meets it: its start and stop, health, metrics, log and chores."""

"""Who may come in, and how much each may use. `server/guard.py` applies it to every request."""

"""HTTP and WebSocket: the page, and the way to a table."""

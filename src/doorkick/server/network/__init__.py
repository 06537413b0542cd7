"""HTTP and WebSocket below the application, as extensions of uvicorn."""

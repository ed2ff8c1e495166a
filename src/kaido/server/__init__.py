"""The HTTP and WebSocket server: parse, call, reply."""

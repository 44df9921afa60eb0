"""The WebSocket server and client, and the web page."""

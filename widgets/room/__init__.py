"""A room's pages, and the third host: panels that run in the server, each behind a websocket."""

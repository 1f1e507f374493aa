"""Pictures, printouts, pages and the server."""

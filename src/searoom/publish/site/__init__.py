"""The book as static files."""

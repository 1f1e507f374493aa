"""Publishing the book: served by Voila, under a Jupyter server, or as a static site."""

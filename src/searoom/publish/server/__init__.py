"""The app's server: Voila, alone or under a Jupyter server."""

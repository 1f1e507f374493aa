"""The games that come with Searoom, a package each. The registry finds whatever is here."""

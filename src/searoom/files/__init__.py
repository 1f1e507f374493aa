"""YAML and links, in and out."""

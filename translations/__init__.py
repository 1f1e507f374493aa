"""The translators' tools. See docs/translating.md."""

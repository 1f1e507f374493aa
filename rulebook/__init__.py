"""The notebooks: the only home of the rule text."""

"""The page on which an edition is made, kept, shared and adopted."""

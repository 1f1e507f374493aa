"""A club's collection: making one, opening one, and its boards on other pages."""

"""Rooms: several devices in one activity. Nothing here has a screen or a socket."""

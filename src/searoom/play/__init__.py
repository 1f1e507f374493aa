"""Matches, computer captains, lessons and playtests."""

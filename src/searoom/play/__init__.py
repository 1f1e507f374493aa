"""Matches, computer captains and playtests."""

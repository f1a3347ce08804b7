"""Noticing a person at risk, and what they are then told."""

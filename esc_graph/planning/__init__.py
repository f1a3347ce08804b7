"""Strategies, and choosing among them."""

"""Maintainers' programs. Run them from the repository root with `python -m`."""

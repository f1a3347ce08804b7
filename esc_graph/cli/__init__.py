"""The `esc-graph` command."""

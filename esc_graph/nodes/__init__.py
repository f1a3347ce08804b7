"""One file for each node. A node takes the state and the `Toolkit`, and returns its update."""

"""One module for each fitted asset."""

"""Reading emotion, and anticipating where it goes next."""

"""Past dialogues, and finding those whose emotion moved the same way."""

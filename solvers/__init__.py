"""A Puzzle to its solutions, and the rule checker. Knows no pixel."""

"""The vocabulary: grids, puzzles, the genre catalogue, answer keys, and file and link formats."""

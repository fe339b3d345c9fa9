"""What a solver has written on a printed grid, and the print without it."""

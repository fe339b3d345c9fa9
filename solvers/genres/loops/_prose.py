"""Wording that the loop genres share."""

LOOP = "Draw one closed loop that steps between the centres of neighbouring cells and never visits a cell twice."

"""Draws random marks in random styles, and trains the network for places on them."""

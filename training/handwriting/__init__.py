"""Simulated sheets that were solved by hand, and the training of the network that reads them."""

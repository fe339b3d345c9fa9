"""Makes the sample puzzles from seeds: `python -m samples.generator [NAME...]`."""

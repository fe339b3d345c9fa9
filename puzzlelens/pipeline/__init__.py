"""From inputs to results: the worker processes, and what they do with a page or a transcription."""

"""The plain text format: a puzzle as a person would type it."""

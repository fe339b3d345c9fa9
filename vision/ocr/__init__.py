"""Recognition: our own network for clues, and Tesseract for prose."""

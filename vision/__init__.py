"""Pages and photos to Diagrams. Knows no genre."""

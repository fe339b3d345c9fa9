"""Makes the glyph network's weights. Not installed with the package."""

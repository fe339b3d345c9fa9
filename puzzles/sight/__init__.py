"""Marks as the kinds of clue ask about them: by cell, by outline and by slot, with the choices made among them."""

"""Reads logic-puzzle booklets and photos, and proves their solutions."""

"""Booklet text to sections; a Diagram and its section to a Reading."""

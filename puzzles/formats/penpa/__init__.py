"""Penpa+ links, written from Marks and read into Marks. See docs/formats.md."""

"""Penpa+ links."""

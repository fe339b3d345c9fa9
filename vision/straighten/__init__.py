"""Turns a scan or photo upright and flat."""

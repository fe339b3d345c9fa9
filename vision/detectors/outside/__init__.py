"""Detectors of what is drawn outside a grid."""

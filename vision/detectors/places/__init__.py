"""What stands at each cell, edge and corner of a grid, judged at one go by a small network."""

from vision.detectors.places.judge import Places, around, judge_places

__all__ = ["Places", "around", "judge_places"]

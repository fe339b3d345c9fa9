"""What the server takes on."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    upload_bytes: int = 50 * 2**20
    request_bytes: int = 2 * 2**20
    """For a correction or a key, with its puzzle."""
    waiting: int = 8
    """Requests that may wait for a worker, for files and for corrections each."""
    upload_seconds: float = 120.0
    work_seconds: float = 600.0
    """For one request, from the end of its upload to its last result."""
    puzzles: int = 200
    """Of one transcription."""

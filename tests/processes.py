"""Looking at processes, where the system shows them as files."""

import signal
import time
from pathlib import Path

import pytest

needs_proc = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="no /proc")


def heed_ctrl_c():
    """For a child that is to be interrupted. Tests that run in a shell's background have that signal ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _status(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["Z", "0"]


def children(pid):
    return [int(path.name) for path in Path("/proc").glob("[0-9]*") if _status(path.name)[1] == str(pid)]


def ends(pid):
    """Whether a process is gone, or soon is."""
    for _ in range(200):
        if _status(pid)[0] == "Z":
            return True
        time.sleep(0.05)
    return False


def is_running(pid):
    return _status(pid)[0] == "R"

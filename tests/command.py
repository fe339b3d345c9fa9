"""Running the command as a user would."""

import io
import json
import os
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

from puzzlelens.cli import arguments
from puzzles.formats.json import puzzle_to_json
from samples import SAMPLES

ROOT = Path(__file__).resolve().parents[1]
COMMAND = [sys.executable, "-m", "puzzlelens"]
# The rows hold one more snake cell than the columns. A SAT solver takes very long to see that.
SLOW_PUZZLE = {"genre": "snake", "rows": 42, "cols": 42, "left": [15] * 41 + [16], "top": [15] * 42}


warm = pytest.mark.usefixtures("warm_worker")


def environment(**extra):
    return os.environ | {"PYTHONPATH": str(ROOT)} | extra


def run(*args, env=None, **keywords):
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        capture_output=True,
        encoding="utf-8",
        env=environment(**(env or {})),
        timeout=300,
        **({} if "input" in keywords else {"stdin": subprocess.DEVNULL}),
        **keywords,
    )
    return _sound(done)


def run_here(*args, input="", cwd="."):
    """Like `run`, in this process. It saves the start of the command and, in a `warm` test, that of its worker."""
    data = input.encode() if isinstance(input, str) else input
    stdin, out, err = (io.TextIOWrapper(io.BytesIO(each), "utf-8") for each in (data, b"", b""))
    with chdir(cwd), patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        try:
            code = arguments.run(list(map(str, args)))
        except SystemExit as ending:
            code = ending.code
    for stream in (out, err):
        stream.seek(0)
    return _sound(subprocess.CompletedProcess(args, code, out.read(), err.read()))


def _sound(done):
    assert "Traceback" not in done.stderr
    assert "internal error" not in done.stderr
    return done


def results(done):
    return json.loads(done.stdout)["results"]


def write_puzzles(path, *puzzles):
    """Each puzzle is a sample's name, or JSON keys."""
    keys = [puzzle_to_json(SAMPLES[each].puzzle) if isinstance(each, str) else each for each in puzzles]
    path.write_text("".join(json.dumps(each) + "\n" for each in keys), encoding="utf-8")
    return path

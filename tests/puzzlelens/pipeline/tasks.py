"""Tasks for the pool's tests."""

import os
import subprocess
import sys
import time

from puzzles.errors import InputError


def count(up_to):
    print("a library's chatter")
    yield from range(up_to)


def process():
    yield os.getpid()


def die():
    yield "before"
    os._exit(9)


def hang_with_child():
    yield subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid
    time.sleep(600)


def refuse():
    yield "before"
    raise InputError("no good")


def blunder():
    yield 1 // 0

"""Talking to a server of our own, on loopback."""

import json
import time

import httpx

from puzzles.formats.json import puzzle_to_json
from samples import SAMPLES
from tests.command import SLOW_PUZZLE

SLOW = json.dumps(SLOW_PUZZLE).encode()
HOSTILE = "<img src=x onerror=alert(1)></h2><script>alert(2)</script>"


def client(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=120)


def typed(name, **keys):
    return json.dumps(puzzle_to_json(SAMPLES[name].puzzle) | keys).encode()


def events(response):
    return [json.loads(line) for line in response.text.splitlines()]


def of_type(kind, response):
    return [event for event in events(response) if event["type"] == kind]


def eventually(condition):
    for _ in range(400):
        if condition():
            return True
        time.sleep(0.05)
    return False

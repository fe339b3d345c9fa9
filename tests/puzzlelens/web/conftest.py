import pytest

from puzzlelens.web.server import Server


@pytest.fixture(scope="module")
def server():
    with Server(jobs=2) as running:
        yield running

import signal
from contextlib import nullcontext

import pytest

from puzzlelens import api
from puzzlelens.pipeline.pool import Pool


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c_works():
    """A shell starts a background job with Ctrl-C ignored, and the tests that press it would wait for ever."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def kept_pool():
    with Pool(1) as pool:
        yield pool


@pytest.fixture
def warm_worker(kept_pool, monkeypatch):
    """The API uses one worker that all such tests share, as the server does, and so imports and loads only once.

    It is not for tests of `jobs`, of the workers' environment, or of how they start and end.
    """
    monkeypatch.setattr(api, "Pool", lambda size: nullcontext(kept_pool))

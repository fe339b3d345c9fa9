import pytest

from puzzlelens.pipeline.messages import WorkerError
from puzzlelens.pipeline.pool import Pool
from puzzles.errors import InputError
from tests.processes import ends, needs_proc


@pytest.fixture
def pool():
    with Pool(1) as pool:
        yield pool


def submit(pool, task, *args, patience=60):
    return iter(pool.submit(f"tests.puzzlelens.pipeline.tasks:{task}", *args, patience=patience))


def test_items_come_in_order_from_one_reused_worker(pool):
    assert list(submit(pool, "count", 3)) == [0, 1, 2]
    assert list(submit(pool, "process")) == list(submit(pool, "process"))


@pytest.mark.parametrize(("task", "error", "text"), [("die", WorkerError, "died"), ("refuse", InputError, "no good")])
def test_a_failing_task_keeps_its_items_and_spares_the_next(pool, task, error, text):
    failing, following = submit(pool, task), submit(pool, "count", 2)
    assert next(failing) == "before"
    with pytest.raises(error, match=text):
        next(failing)
    assert list(following) == [0, 1]


def test_a_task_goes_to_the_worker_that_has_loaded_its_module():
    with Pool(2) as pool:
        first, other = submit(pool, "process"), pool.submit("subprocess:getoutput", "sleep 0.3", patience=60)
        own = list(first)
        assert not list(other)
        assert list(submit(pool, "process")) == own


def test_an_unforeseen_error_becomes_a_message(pool):
    with pytest.raises(WorkerError, match=r"internal error \(ZeroDivisionError"):
        list(submit(pool, "blunder"))


@needs_proc
def test_a_hung_task_is_killed_with_its_child(pool):
    list(submit(pool, "count", 1))
    hung = submit(pool, "hang_with_child", patience=1.5)
    child = next(hung)
    with pytest.raises(WorkerError, match="gave up"):
        next(hung)
    assert ends(child)
    assert list(submit(pool, "count", 1)) == [0]


@needs_proc
def test_closing_ends_every_stream_and_process(pool):
    running, waiting = submit(pool, "hang_with_child"), submit(pool, "count", 2)
    child = next(running)
    pool.close()
    assert list(running) == list(waiting) == list(submit(pool, "count", 2)) == []
    assert ends(child)

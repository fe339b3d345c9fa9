"""The committed booklet, solved from its PDF."""

import puzzlelens
from samples import contents
from samples.collection import FOLDER
from tests.round_trip import assert_read_back


def test_the_sample_booklet_is_solved_from_its_pdf():
    run = puzzlelens.solve(FOLDER / "booklet.pdf", jobs=1)
    assert not run.failures
    assert [(r.label, r.genre) for r in run.results] == [(label, sample.puzzle.genre) for label, sample in contents()]
    for result, (_, sample) in zip(run.results, contents(), strict=True):
        assert_read_back(result, sample)
        assert result.matches_printed is (True if sample.role == "example" else None)

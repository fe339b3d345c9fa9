"""Printing the samples, solving the print, and comparing."""

import puzzlelens
from puzzles.canonical import canonical
from samples import Style, booklet
from samples.collection import as_sample


def sheet_of(name, seed):
    """One sample with its heading and rules, in a style of its own."""
    return booklet([name], Style.seeded(f"{name}-{seed}"), cover=False)


def solve_each(folder, suffix, files):
    """The results of some files' contents, by the names of their samples."""
    paths = {name: folder / f"{name}{suffix}" for name in files}
    for name, path in paths.items():
        path.write_bytes(files[name])
    run = puzzlelens.solve(*paths.values(), jobs=1)
    assert not [failure for failure in run.failures if "internal error" in str(failure)]
    return {name: [result for result in run.results if result.file == str(path)] for name, path in paths.items()}


def assert_read_back(result, sample):
    assert result.status == "solved", result.message
    assert canonical(result.puzzle) == canonical(sample.puzzle)
    assert (result.answer, result.role) == (sample.answer, sample.role)


def assert_mostly_right_and_never_wrong(results, share):
    """A solved puzzle may lack its answer string, where the wording of its key was not understood."""
    answers = {name: [r for r in found if r.status == "solved"] for name, found in results.items()}
    for name, solved in answers.items():
        sample = as_sample(name)
        for result in solved:
            assert (result.genre, len(solved)) == (sample.puzzle.genre, 1), name
            assert sample.puzzle.definition.solution.same(sample.puzzle, result.solution, sample.solution), name
            assert result.answer == sample.answer or (result.answer is None and result.caveats), name
    missed = {name: [result.message for result in results[name]] for name, given in answers.items() if not given}
    assert len(missed) <= (1 - share) * len(results), missed

from collections import defaultdict
from contextlib import suppress

import pytest

from puzzles.canonical import canonical, clues_only
from puzzles.errors import UnwritableError
from puzzles.formats.json import puzzle_from_json
from puzzles.formats.transcription import dump, load
from puzzles.keys import answer
from tests.shared import cases, needs_cases

pytestmark = needs_cases


@pytest.mark.parametrize("folder", ["gp-crops", "booklets", "rebuilt"])
def test_keys_equal_the_labelled_answers(folder):
    keyed = [case for case in cases(folder) if "answer" in case]
    assert [answer(puzzle_from_json(case["puzzle"]), case["solution"]) for case in keyed] == [
        case["answer"] for case in keyed
    ]


def test_links_made_by_the_editors_decode_to_their_labels():
    for case in (case for case in cases("corpus") if "url" in case):
        puzzle = puzzle_from_json(case["puzzle"])
        # Penpa+ draws no bank of shapes unless the author does.
        given = {"shapes": puzzle.shapes} if "penpa" in case["url"] and puzzle.shapes else {}
        [entry] = load(case["url"].encode(), puzzle.genre, given)
        assert canonical(entry.puzzle) == canonical(clues_only(puzzle)), entry.error


def test_puzzles_of_each_genre_survive_text_and_links():
    by_genre = defaultdict(list)
    for case in cases("corpus"):
        by_genre[case["puzzle"]["genre"]].append(case["puzzle"])
    for puzzle in (puzzle_from_json(data) for puzzles in by_genre.values() for data in puzzles[::25]):
        texts = [dump(puzzle, "text"), dump(puzzle, "penpa")]
        with suppress(UnwritableError):
            texts.append(dump(puzzle, "puzzlink"))
        read = {canonical(clues_only(entry.puzzle)) for entry in load("\n".join(texts).encode())}
        assert read == {canonical(clues_only(puzzle))}

from puzzles.shapes import PENTOMINOES, TETROMINOES, from_rows, letter_of, to_rows, turns, usual_boxes


def test_the_named_shapes_have_all_the_fixed_polyominoes_among_their_turns():
    counts = [
        len({turn for rows in named.values() for turn in turns(from_rows(rows))})
        for named in (TETROMINOES, PENTOMINOES)
    ]
    assert counts == [19, 63]


def test_a_shape_keeps_its_letter_however_it_is_turned():
    for letter, rows in [*TETROMINOES.items(), *PENTOMINOES.items()]:
        assert {letter_of(turn) for turn in turns(from_rows(rows))} == {letter}
    assert letter_of([(0, 0)]) is None


def test_margins_are_trimmed():
    assert to_rows(from_rows(["...", ".##", "..#"])) == ("##", ".#")


def test_usual_boxes_are_wider_than_tall():
    assert usual_boxes(6)[1:3] == ((0, 0, 0, 1, 1, 1), (2, 2, 2, 3, 3, 3))
    assert usual_boxes(7) == ()

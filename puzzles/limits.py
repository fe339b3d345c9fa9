"""The stated limits on input. Past one, the input is refused with a message that names it."""

MAX_FILE_BYTES = 200 * 2**20
MAX_ZIP_FILES = 2000
MAX_ZIP_BYTES = 400 * 2**20
"""Unpacked."""
MAX_TEXT_BYTES = 20 * 2**20
MAX_TEXT_LINES = 250_000
MAX_PUZZLES = 100_000
MAX_PUZZLE_CHARACTERS = 500_000
MAX_PAGES = 1000
MAX_PAGE_INCHES = 50
MAX_PIXELS = 120_000_000
MAX_GRID_SIDE = 100
MAX_WORDS = 500
MAX_WORD_LENGTH = 100
MAX_LINK_BYTES = 2 * 2**20
MAX_SHAPES = 200
MAX_SHAPE_SIDE = 20
MAX_TERMS = 100
MAX_CLUE = 99_999
MAX_VALUE = 10**18
"""For the results of arithmetic: cages, equations and sums."""

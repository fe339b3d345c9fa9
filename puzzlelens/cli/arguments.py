"""The command line: its grammar, and running what it names."""

from __future__ import annotations

import argparse
import json
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from puzzlelens import __version__
from puzzlelens.cli import commands
from puzzlelens.cli.console import plain, prepare_streams, warn
from puzzlelens.cli.exits import code_of_error
from puzzlelens.options import DEFAULT_TIMEOUT
from puzzles.errors import PuzzlelensError
from puzzles.formats.transcription import FORMATS
from puzzles.limits import MAX_PAGES

_INPUT = "a PDF, picture, folder, zip, puzzle link, or text, .json or .jsonl transcription; - for standard input"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {plain(message)} (see {self.prog} --help)\n")


def run(words: Sequence[str]) -> int:
    prepare_streams()
    try:
        args = _parser().parse_args(words)
        return int(args.command(args))
    except PuzzlelensError as error:
        warn(str(error))
        return code_of_error(error)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="puzzlelens", description="Proven solutions from logic-puzzle booklets and photos.")
    parser.add_argument("--version", action="version", version=f"puzzlelens {__version__}")
    add = parser.add_subparsers(required=True, metavar="COMMAND").add_parser

    solve = add("solve", help="read and solve every puzzle, and give its answer string")
    solve.set_defaults(command=commands.solve)
    solve.add_argument("inputs", nargs="+", metavar="INPUT", help=_INPUT)
    solve.add_argument("--show", action="store_true", help="draw every solved grid, as is done for a single one")
    solve.add_argument("--overlay", metavar="DIR", help="draw each solution onto its page or photo")
    _output_flags(solve, csv=True)
    _reading_flags(solve)

    read = add("read", help="write out each puzzle as it was read")
    read.set_defaults(command=commands.read)
    read.add_argument("inputs", nargs="+", metavar="INPUT", help=_INPUT)
    read.add_argument("--to", choices=FORMATS, default="json", help="the format (default: json, one puzzle a line)")
    read.add_argument("--json", dest="to", action="store_const", const="json", help="the same as --to json")
    read.add_argument("--as-drawn", action="store_true", help="with --to penpa: copy each grid, with no genre in mind")
    read.add_argument("-o", "--output", metavar="FILE", help="write to a file")
    _reading_flags(read)

    verify = add("verify", help="find what is wrong with a transcription or an answer key")
    verify.set_defaults(command=commands.verify)
    verify.add_argument("transcription", metavar="TRANSCRIPTION", help="a link, text or JSON; with --answer, any input")
    verify.add_argument("--against", metavar="PICTURE", help="compare it with a picture, or with its puzzle in a PDF")
    verify.add_argument("--answer", metavar="KEY", help="say whether this answer key is right")
    verify.add_argument("--show", action="store_true", help="show the solution and its answer string")
    _output_flags(verify)
    _reading_flags(verify)

    check = add("check", help="audit a booklet's puzzles, printed answers and solutions, numbers and points")
    check.set_defaults(command=commands.check)
    check.add_argument("booklet", metavar="BOOKLET.pdf")
    check.add_argument("--solutions", action="append", default=[], metavar="FILE", help="a booklet of its solutions")
    check.add_argument("--strict", action="store_true", help="exit with 4 if anything could not be checked")
    _output_flags(check, csv=True)
    _reading_flags(check)

    grade = add("grade", help="say whether a sheet solved by hand is right, and spoil nothing")
    grade.set_defaults(command=commands.grade)
    grade.add_argument("inputs", nargs="+", metavar="INPUT", help="a photo or scan, or a transcription with `entries`")
    grade.add_argument(
        "--against", metavar="SOURCE", help="the booklet, transcription or link that it was printed from"
    )
    grade.add_argument(
        "--answers", metavar="SHEET", help="score a booklet: a number and a key on each line; - for standard input"
    )
    grade.add_argument("--show", action="store_true", help="show the solution and its answer string")
    grade.add_argument("--overlay", metavar="DIR", help="ring the mistakes on each photo")
    _output_flags(grade)
    _reading_flags(grade)

    hint = add("hint", help="give the easiest next step, and why it is forced")
    hint.set_defaults(command=commands.hint, report=None, csv=False)
    hint.add_argument("inputs", nargs="+", metavar="INPUT", help="a puzzle in any form, with or without `entries`")
    hint.add_argument("--all", action="store_true", help="give every step to the solution")
    hint.add_argument("--json", action="store_true", help="write JSON")
    _reading_flags(hint)

    serve = add("serve", help="serve a page for taking photos, and seeing and correcting what was read")
    serve.set_defaults(command=commands.serve)
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes any free one")
    serve.add_argument("--lan", action="store_true", help="listen on the local network, behind a token in a QR code")
    _work_flags(serve)

    genres = add("genres", help="list the genres and variants")
    genres.set_defaults(command=commands.genres)
    genres.add_argument("words", nargs="*", metavar="WORD", help="only those with these words in their names or rules")
    genres.add_argument("--genre-file", action="append", metavar="FILE.py", help="a genre of your own, to list too")
    genres.add_argument("--json", action="store_true", help="write JSON")
    return parser


def _output_flags(parser: argparse.ArgumentParser, csv: bool = False) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="write JSON")
    parser.set_defaults(csv=False)
    if csv:
        formats.add_argument("--csv", action="store_true", help="write a table with one row for each puzzle")
    parser.add_argument("--report", metavar="FILE.html", help="write a picture report")


def _work_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--timeout", type=float, default=DEFAULT_TIMEOUT, metavar="SECONDS", help="for each puzzle (default: 60)")
    add("--jobs", type=int, metavar="N", help="worker processes (default: one for each core)")


def _reading_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--genre", metavar="SLUG", help="the genre, where no heading gives it (see: puzzlelens genres)")
    add("--variant", action="append", metavar="SLUG", help="a variant that applies, such as diagonal; may be repeated")
    add("--genre-file", action="append", default=[], metavar="FILE.py", help="a genre of your own; it is run as code")
    add(
        "--set",
        action="append",
        type=_setting,
        default=[],
        metavar="KEY=JSON",
        help="what the picture does not show: stars=1, 'fleet=[3,2,2,1,1,1]'",
    )
    add("--key", metavar="WORDS", help="how the answer string is made: 'runs shaded', 'cells shaded=M other=-'")
    add("--puzzle", action="append", metavar="LABEL", help="only the puzzles with these printed numbers: 7, 8-10")
    add("--pages", type=_pages, metavar="3,5-7", help="only these pages")
    add("--turn", type=int, choices=(0, 90, 180, 270), help="turn the picture clockwise; 0 says that it is upright")
    add("--crop", type=_shares, metavar="L,T,R,B", help="read only this part: 0,0.5,1,1 is the lower half")
    add("--size", type=_size, metavar="ROWSxCOLS", help="the grid's size, where it is not found rightly")
    add("--corners", type=_corners, metavar="X,Y,...", help="the grid's four corners, each from 0 to 1")
    add("--password", metavar="P", help="of an encrypted PDF; on a terminal it is asked for")
    _work_flags(parser)
    add("--ocr", choices=("auto", "tesseract"), default="auto", help="the reader of clues (auto: the network)")
    add("--debug", metavar="DIR", help="write pictures of what each detector saw")


def _setting(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not value.strip():
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=JSON, as in stars=2")
    try:
        return key.strip(), json.loads(value)
    except (ValueError, RecursionError):
        if value.isalpha():  # a string whose quotes the shell took
            return key.strip(), value
        raise argparse.ArgumentTypeError(f"the value of {key} is not JSON, as in 'fleet=[3,2,1]'") from None


def _shares(text: str) -> list[float]:
    try:
        return [float(part) for part in text.replace(",", " ").split()]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of numbers, as in 0,0.5,1,1") from None


def _corners(text: str) -> list[list[float]]:
    shares = _shares(text)
    return [shares[start : start + 2] for start in range(0, len(shares), 2)]


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,4})[xX×]([0-9]{1,4})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not rows and columns, as in 9x9")
    return int(match[1]), int(match[2])


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) >= 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _pages(text: str) -> set[int]:
    pages: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:([-–])\s*(\d{0,9})\s*)?", part)
        first = int(match[1]) if match else 0
        last = int(match[3] or MAX_PAGES) if match and match[2] else first
        if not 1 <= first <= last:
            raise argparse.ArgumentTypeError(f"{part!r} is not a page or a range of pages, as in 3,5-7")
        pages.update(range(first, max(min(last, MAX_PAGES), first) + 1))
    return pages

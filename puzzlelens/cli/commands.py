"""Each command: a call of the API, and the showing of what it gave."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from puzzlelens import api
from puzzlelens.cli.console import clear_progress, show, show_data, show_progress, warn
from puzzlelens.cli.exits import ExitCode, code_of_run
from puzzlelens.cli.grades import grades_list, score_table
from puzzlelens.cli.ledger import ledger_lines
from puzzlelens.cli.listing import findings_list, reading_doubts, results_table
from puzzlelens.cli.passwords import passwords_for
from puzzlelens.output.files import refuse_inputs, write_file
from puzzlelens.output.ledger import tally
from puzzlelens.results import Failure, Note, Progress, Run
from puzzlelens.settings import options_from
from puzzles.errors import InputError, UnwritableError


def solve(args: Namespace) -> ExitCode:
    run, code = _follow(partial(api.solve, *args.inputs), args, args.inputs, Run())
    _present(args, run, results_table(run.results, grids=args.show or len(run.results) == 1), code)
    _overlay(args, run, code)
    return code


def grade(args: Namespace) -> ExitCode:
    if args.answers and args.report:
        refuse_inputs(args.report, [args.answers])
    call = partial(api.grade, *args.inputs, against=args.against, answers=args.answers, reveal=args.show)
    run, code = _follow(call, args, [*args.inputs, *filter(None, [args.against])], Run())
    _present(args, run, score_table(run) if args.answers else grades_list(run.results), code)
    _overlay(args, run, code)
    return code


def hint(args: Namespace) -> ExitCode:
    from puzzlelens.cli.hints import hints_list

    run, code = _follow(partial(api.hint, *args.inputs, whole_path=args.all), args, args.inputs, Run())
    _present(args, run, hints_list(run.results), code)
    return code


def verify(args: Namespace) -> ExitCode:
    call = partial(api.verify, args.transcription, against=args.against, answer=args.answer, reveal=args.show)
    run, code = _follow(call, args, [args.transcription, *filter(None, [args.against])], Run(findings=[]))
    passed = ["it has exactly one solution"]
    passed += ["it agrees with the picture"] * bool(args.against) + ["the key is right"] * (args.answer is not None)
    table = results_table(run.results, grids=args.show, answers=args.show)
    _present(args, run, chain(table, findings_list(run, "; ".join(passed) if code == ExitCode.OK else None)), code)
    return code


def check(args: Namespace) -> ExitCode:
    call = partial(api.check, args.booklet, solutions=args.solutions)
    run, code = _follow(call, args, [args.booklet, *args.solutions], Run(findings=[]))
    if args.strict and code <= ExitCode.FAULT and not run.findings and tally(run)["unchecked"]:
        code = ExitCode.UNCHECKED
    _present(args, run, ledger_lines(run), code)
    return code


def serve(args: Namespace) -> ExitCode:
    from puzzlelens.web import serve

    options = options_from({"timeout": args.timeout, "jobs": args.jobs})
    serve(port=args.port, lan=args.lan, jobs=args.jobs, timeout=options.timeout, announce=show)
    return ExitCode.OK


def read(args: Namespace) -> ExitCode:
    output = None if args.output == "-" else args.output
    if output:
        refuse_inputs(output, [*args.inputs, *args.genre_file])
    if args.as_drawn and args.to != "penpa":
        raise InputError("only Penpa+ can hold a grid as it is drawn: add --to penpa")
    call = partial(api.penpa_links, as_drawn=args.as_drawn) if args.to == "penpa" else api.read
    run, code = _follow(partial(call, *args.inputs), args, args.inputs, Run())
    for doubt in reading_doubts(run):
        warn(str(doubt))
    texts = [link.url for link in run.links]
    for transcript in run.transcripts:
        try:
            texts.append(api.write(transcript, args.to))
        except UnwritableError as error:
            warn(str(Failure(transcript.file, transcript.page, error)))
            code = max(code, ExitCode.FAULT)
    text = ("\n\n" if args.to == "text" else "\n").join(texts)
    if text and output:
        write_file(output, f"{text}\n".encode(), _files_of(run))
    elif text:
        show_data(text)
    return code


def genres(args: Namespace) -> ExitCode:
    from puzzlelens.cli.genre_list import genre_lines, genres_json, matching

    catalogue = options_from({"genre_files": args.genre_file}).catalogue
    found = matching(catalogue, args.words)
    if args.json:
        show(json.dumps(genres_json(catalogue, *found)))
    elif any(found):
        show("\n".join(genre_lines(*found)))
    else:
        warn("no genre or variant has those words; `puzzlelens genres` lists them all")
    return ExitCode.OK if any(found) else ExitCode.FAULT


def _follow(call: Callable[..., Run], args: Namespace, files: Sequence[str], run: Run) -> tuple[Run, ExitCode]:
    """Makes an API call with the flags, and shows its messages and progress. Ctrl-C leaves what was finished."""

    def watch(item: object) -> None:
        run.add(item)
        if isinstance(item, Progress):
            show_progress(item)
        elif isinstance(item, Failure | Note):
            warn(str(item))

    report = getattr(args, "report", None)
    if report:
        refuse_inputs(report, [*files, *args.genre_file])
    try:
        args.passwords = passwords_for(files, args.password)
        call(
            genre=args.genre,
            variants=args.variant,
            genre_files=args.genre_file,
            given=dict(args.set),
            key=args.key,
            puzzles=args.puzzle,
            pages=args.pages,
            turn=args.turn,
            crop=args.crop,
            size=args.size,
            corners=args.corners,
            password=args.passwords,
            timeout=args.timeout,
            jobs=args.jobs,
            ocr=args.ocr,
            debug=args.debug,
            trace=bool(report or getattr(args, "overlay", None) or getattr(args, "csv", None)),
            watch=watch,
        )
    except KeyboardInterrupt:
        warn("interrupted")
        return run, ExitCode.INTERRUPTED
    finally:
        clear_progress()
    return run, code_of_run(run)


def _overlay(args: Namespace, run: Run, code: ExitCode) -> None:
    if args.overlay and code != ExitCode.INTERRUPTED:
        from puzzlelens.output.overlay import write_overlays

        traced = [result for result in run.results if result.trace]
        write_overlays(Run([result for result in traced if result.file != "-"]), args.overlay, args.passwords)
        if any(result.file == "-" for result in traced):
            raise InputError("--overlay cannot draw on standard input: save the picture as a file")
        if run.results and not traced:
            warn("--overlay had no picture to draw on; --report draws a transcription")


def _present(args: Namespace, run: Run, lines: Iterator[str], code: ExitCode) -> None:
    if args.csv:
        show_data(api.write(run, "csv"))
    elif text := json.dumps(run.to_json()) if args.json else "\n".join(lines):
        show(text)
    if args.report and code != ExitCode.INTERRUPTED:
        write_file(args.report, api.write(run, "report").encode(errors="backslashreplace"), _files_of(run))


def _files_of(run: Run) -> set[str]:
    """Those that were found in folders too."""
    return {each.file for items in (run.results, run.transcripts, run.links, run.failures, run.notes) for each in items}

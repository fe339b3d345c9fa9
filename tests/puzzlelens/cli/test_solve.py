import json
import os
import signal
import subprocess
import sys
import time
import zipfile

import pytest

from puzzles.catalogue import CATALOGUE
from samples import SAMPLES, booklet, picture
from tests.command import COMMAND, SLOW_PUZZLE, environment, results, run, run_here, warm, write_puzzles
from tests.processes import children, ends, heed_ctrl_c, needs_proc

EMPTY_SUDOKU = {"genre": "sudoku", "rows": 4, "cols": 4}
CLASHING_SUDOKU = EMPTY_SUDOKU | {"cells": [["1", "1", "", ""]] + [[""] * 4] * 3}
needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def test_json_has_the_contracts_keys_and_every_status(tmp_path):
    unknown = {"genre": "icebarn", "rows": 2, "cols": 2}
    ragged = EMPTY_SUDOKU | {"cells": [[""]]}
    file = write_puzzles(tmp_path / "p.jsonl", "tapa", EMPTY_SUDOKU, CLASHING_SUDOKU, unknown, ragged, SLOW_PUZZLE)
    done = run("solve", "--json", "--timeout", "2", file)
    solved, *others = results(done)
    assert done.returncode == 1
    assert [each["status"] for each in others] == ["multiple", "no-solution", "unsupported", "unreadable", "timeout"]
    assert all(each["message"] and each["solution"] is None and each["answer"] is None for each in others)
    assert [each["page"] for each in others] == [2, 3, 4, 5, 6]
    assert (solved["file"], solved["answer"]) == (str(file), SAMPLES["tapa"].answer)
    assert solved["solution"] == [list(row) for row in SAMPLES["tapa"].solution]
    assert solved.keys() >= {"label", "genre", "role", "puzzle", "printed_answer", "repairs", "message", "seconds"}


def test_each_bad_input_gets_one_line_and_the_good_one_still_runs(tmp_path):
    bad = {"empty.pdf": b"", "words.pdf": b"hello", "cut.pdf": booklet(["tapa"])[:900], "junk.bin": bytes(range(256))}
    for name, data in bad.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "nothing").mkdir()
    names = [*bad, "missing.png", "nothing"]
    done = run("solve", "--json", *names, write_puzzles(tmp_path / "good.json", "tapa"), cwd=tmp_path)
    assert done.returncode == 2
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == names
    assert [each["status"] for each in results(done)] == ["solved"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--genre", "sudokku"], "sudokku"),
        (["--set", "stars"], "KEY=JSON"),
        (["--set", "fleet=[3,"], "not JSON"),
        (["--set", "colour=1"], "colour"),
        (["--pages", "7-3"], "7-3"),
        (["--timeout", "nan"], "time limit"),
        (["--jobs", "0"], "jobs"),
    ],
)
def test_wrong_usage_is_named(flags, cause):
    done = run_here("solve", "x.pdf", *flags)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


def test_a_folder_with_any_names_on_an_ascii_terminal(tmp_path):
    folder = tmp_path / "meine Rätsel 数独"
    folder.mkdir()
    picture("sudoku").save(folder / "а б.png")
    write_puzzles(folder / "b.json", "masyu")
    done = run("solve", "--show", folder, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert done.stdout.isascii()
    assert done.stdout.index(SAMPLES["masyu"].answer) < done.stdout.index(SAMPLES["sudoku"].answer)


@needs_posix
def test_a_file_name_cannot_steer_the_terminal(tmp_path):
    done = run("solve", tmp_path / "\x1b[2J\n.pdf")
    assert "\x1b" not in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_closed_pipe_is_no_error(tmp_path):
    command = [*COMMAND, "solve", write_puzzles(tmp_path / "p.json", "tapa")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment()) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_help_and_transcriptions_need_no_opencv(tmp_path):
    (tmp_path / "cv2.py").write_text("raise SystemExit('OpenCV was imported')")
    file = write_puzzles(tmp_path / "p.json", "yajilin")
    assert run("--help", cwd=tmp_path).returncode == 0
    assert run("solve", file, cwd=tmp_path).returncode == 0
    picture("sudoku").save(tmp_path / "p.png")
    assert "OpenCV was imported" in run("solve", "p.png", cwd=tmp_path).stderr


@warm
def test_results_do_not_depend_on_jobs_and_pages_keep_their_section(tmp_path):
    file = tmp_path / "b.pdf"
    file.write_bytes(booklet(["nurikabe", "nurikabe-2", "nurikabe-3", "tapa", "tapa-2", "masyu"]))

    def solved(*flags, how=run_here):
        return [each | {"seconds": 0} for each in results(how("solve", "--json", file, *flags))]

    whole = solved("--jobs", 1)
    assert [each["status"] for each in whole] == ["solved"] * 6
    assert solved("--jobs", 3, how=run) == whole
    page = whole[2]["page"]
    assert solved("--pages", page) == [each for each in whole if each["page"] == page]


@warm
def test_debug_writes_overlays(tmp_path):
    picture("star-battle").save(tmp_path / "p.png")
    run_here("solve", "p.png", "--genre", "star-battle", "--debug", "seen", cwd=tmp_path)
    pictures = list((tmp_path / "seen").iterdir())
    assert len(pictures) >= 4
    assert all(path.read_bytes().startswith(b"\x89PNG") for path in pictures)


@needs_proc
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_leaves_no_process_and_ctrl_c_prints_what_is_finished(tmp_path, stop):
    slow = write_puzzles(tmp_path / "slow.jsonl", SLOW_PUZZLE)
    good = write_puzzles(tmp_path / "good.jsonl", "tapa")
    command = [*COMMAND, "solve", "--json", "--jobs", "2", good, tmp_path / "missing", slow]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(), text=True, preexec_fn=heed_ctrl_c, **pipes) as process:
        assert "no such file" in process.stderr.readline()
        time.sleep(0.3)
        workers = children(process.pid)
        process.send_signal(stop)
        output, errors = process.communicate(timeout=30)
    assert workers
    assert all(map(ends, workers))
    assert "Traceback" not in errors
    if stop == signal.SIGINT:
        assert process.returncode == 130
        assert [each["answer"] for each in json.loads(output)["results"]] == [SAMPLES["tapa"].answer]


def on_terminal(*args, typed=None, **env):
    """What a terminal shows of a command. `typed` answers a prompt for a password."""
    import pty

    master, slave = pty.openpty()
    login = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    command = [sys.executable, "-c", login, *COMMAND, *map(str, args)]
    with subprocess.Popen(command, stdin=slave, env=environment(TERM="xterm", **({"NO_COLOR": ""} | env))):
        os.close(slave)
        shown = b""
        try:
            while chunk := os.read(master, 4096):
                shown += chunk
                if typed and shown.endswith(b": "):
                    os.write(master, typed.pop(0) + b"\n")
        except OSError:
            pass
    os.close(master)
    return shown.decode()


@needs_posix
def test_a_terminal_gets_progress_and_colour_unless_no_color(tmp_path):
    file = write_puzzles(tmp_path / "p.jsonl", "tapa", "lits")
    assert "\x1b[32msolved" in on_terminal("solve", file)
    shown = on_terminal("solve", file, NO_COLOR="1")
    assert "[####" in shown
    assert "\x1b[32m" not in shown


@needs_posix
@warm
def test_a_locked_pdf_opens_by_flag_or_prompt(tmp_path):
    file = tmp_path / "locked.pdf"
    file.write_bytes(booklet(["tapa"], password="sesame"))
    refused = run_here("solve", file)
    assert (refused.returncode, "--password" in refused.stderr) == (2, True)
    assert SAMPLES["tapa"].answer in run_here("solve", file, "--password", "sesame").stdout
    shown = on_terminal("solve", file, typed=[b"wrong", b"sesame"])
    assert SAMPLES["tapa"].answer in shown
    assert "sesame" not in shown


@needs_posix
def test_a_terminal_asks_for_the_password_of_a_pdf_in_a_zip(tmp_path):
    with zipfile.ZipFile(file := tmp_path / "round.zip", "w") as archive:
        archive.writestr("locked.pdf", booklet(["tapa"], cover=False, password="sesame"))
    assert SAMPLES["tapa"].answer in on_terminal("solve", file, "--jobs", 1, typed=[b"sesame"])


def test_genres_lists_them_all():
    lines = run_here("genres").stdout.splitlines()
    assert [line.split()[0] for line in lines if line.startswith(" ")] == [*CATALOGUE, *CATALOGUE.variants]
    assert {"Loops:", "Variants:"} <= set(lines)
    assert run_here("genres", "light", "up").stdout.startswith("Objects:\n  akari")
    assert "knight's move" in run_here("genres", "chess").stdout
    assert run_here("genres", "no-such-thing").returncode == 1

import io
import os
import re
import signal
import socket
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import MagicMock

import httpx
import pytest
import segno
from PIL import Image

from puzzlelens.web import network, serve
from puzzlelens.web.events import CardResult
from puzzlelens.web.limits import Limits
from puzzlelens.web.server import Server
from puzzlelens.web.state import State
from puzzlelens.web.warming import read_a_picture
from puzzles.errors import InputError
from samples import SAMPLES, Style, booklet, jpeg, picture, picture_pdf
from tests.command import COMMAND, environment
from tests.processes import children, ends, heed_ctrl_c, is_running, needs_proc
from tests.serving import SLOW, client, events, eventually, of_type, typed


@contextmanager
def solving_slowly(http):
    """A request whose worker is at work until the block ends."""
    with http.stream("POST", "api/read", content=SLOW) as response:
        lines = response.iter_lines()
        assert "started" in next(lines)
        yield lines


def test_the_page_and_all_that_it_names_come_from_the_server_itself(server):
    assert server.url.startswith("http://127.0.0.1:")
    with client(server) as http:
        page = http.get("")
        assert "default-src 'none'" in page.headers["content-security-policy"]
        names = re.findall(r'(?:src|href)="([^"]*)"', page.text)
        assert len(names) >= 3
        assert all(name.startswith("static/") and http.get(name).status_code == 200 for name in names)
        for path in ("static/..%2Fapp.py", "static/missing.js", "docs", "openapi.json"):
            assert http.get(path).status_code == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "puzzles.example"},
        {"Host": "127.0.0.1.example:80"},
        {"Origin": "http://puzzles.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(server, headers):
    with client(server) as http:
        assert http.get("", headers=headers).status_code == 403
        assert http.post("api/read", content=typed("tapa"), headers=headers).status_code == 403
        assert http.get("", headers={"Host": "localhost:9", "Origin": "http://localhost:9"}).status_code == 200


def test_on_a_network_every_request_needs_the_token(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: network.LOOPBACK)
    with Server(lan=True, jobs=1) as server, client(server) as http:
        bare, token = server.url.rstrip("/").rsplit("/", 1)
        assert len(token) >= 22
        for start in (bare, f"{bare}/{token[:-1]}", f"{bare}/é{token}"):
            assert {http.get(f"{start}/{path}").status_code for path in ("", "static/main.js", "api/setup")} == {403}
            assert http.post(f"{start}/api/read", content=typed("tapa")).status_code == 403
        assert http.get(f"{bare}/{token}", follow_redirects=True).url == server.url
        assert http.get("static/main.js").status_code == 200
        assert of_type("card", http.post("api/read", content=typed("tapa")))[0]["status"] == "solved"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_on_a_network_this_computer_is_served_too(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    with Server(lan=True, jobs=1) as server, client(server) as http:
        local = server.url.replace("127.0.0.2", network.LOOPBACK)
        assert [http.get(url).status_code for url in (server.url, local, f"{local}../")] == [200, 200, 403]


def test_the_network_address_is_that_of_the_route_out(monkeypatch):
    sockets = MagicMock()
    monkeypatch.setattr(network, "socket", sockets)
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("127.0.0.7", 5555)
    assert network.lan_address() == "127.0.0.7"
    probe.connect.side_effect = OSError
    with pytest.raises(InputError, match="no network"):
        network.lan_address()


def test_the_invitation_has_the_address_and_its_qr_code_in_ascii():
    url = "http://127.0.0.1:8000/abcdefghijklmnopqrstuv/"
    first, _, *code = network.invitation(url, lan=True).split("\n")
    assert url in first
    assert "".join(code).isascii()
    assert max(map(len, code)) <= 80
    modules = [[int(char == "#") for char in line[8:-8:2]] for line in code[4:-4]]
    assert modules == [list(row) for row in segno.make_qr(url, error="L").matrix]


def test_a_port_in_use_is_an_input_error():
    with socket.create_server((network.LOOPBACK, 0)) as taken, pytest.raises(InputError, match="is in use"):
        serve(taken.getsockname()[1], False, 1, 60, print)


def test_limits_on_size_time_and_count():
    limits = Limits(upload_bytes=2000, upload_seconds=0.5, puzzles=2)
    with Server(jobs=1, timeout=0.5, limits=limits) as server, client(server) as http:
        for content in (b"x" * 300_000, iter([b"x" * 1500] * 2)):
            response = http.post("api/read", content=content)
            assert (response.status_code, "too large" in response.json()["message"]) == (413, True)
        with socket.create_connection((network.LOOPBACK, httpx.URL(server.url).port)) as stalled:
            stalled.sendall(b"POST /api/read HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf")
            assert b" 408 " in stalled.recv(100)
        assert of_type("card", http.post("api/read", content=SLOW))[0]["status"] == "timeout"
        many = http.post("api/read", content=b"\n".join([typed("masyu")] * 3))
        assert len(of_type("card", many)) == 2
        assert "first 2 of its 3" in of_type("note", many)[0]["message"]
        assert not list(server.uploads.iterdir())
    assert not server.uploads.exists()


def test_a_request_that_takes_too_long_is_stopped():
    with Server(jobs=1, limits=Limits(work_seconds=0.3)) as server, client(server) as http:
        assert "stopped after 0.3 s" in events(http.post("api/read", content=SLOW))[-1]["message"]


def test_a_full_queue_says_busy_and_corrections_still_pass():
    with Server(jobs=1, limits=Limits(waiting=1)) as server, client(server) as http:
        with solving_slowly(http), http.stream("POST", "api/read", content=SLOW) as second:
            lines = second.iter_lines()
            assert "waiting" in next(lines)
            assert http.post("api/read", content=typed("tapa")).status_code == 503
            request = {"state": State(SAMPLES["tapa"].puzzle, {}).packed()}
            assert of_type("card", http.post("api/correct", json=request))[-1]["status"] == "solved"
        assert eventually(lambda: http.post("api/read", content=typed("tapa")).status_code == 200)


def test_twenty_uploads_at_once_end_in_a_result_or_busy(server):
    photo = jpeg(picture("skyscrapers-2"))
    with client(server) as http, ThreadPoolExecutor(20) as threads:
        responses = list(threads.map(lambda _: http.post("api/read?genre=skyscrapers", content=photo), range(20)))
        assert http.get("").status_code == 200
    assert 200 in {response.status_code for response in responses}
    for response in responses:
        if response.status_code == 503:
            assert "busy" in response.json()["message"]
        else:
            assert of_type("card", response)[0]["solution"]["answer"] == SAMPLES["skyscrapers-2"].answer
    assert not list(server.uploads.iterdir())


@needs_proc
def test_a_heavy_file_stalls_no_other_and_its_worker_ends_with_its_connection(server):
    with client(server) as http:
        with solving_slowly(http):
            assert of_type("card", http.post("api/read", content=typed("tapa")))[0]["status"] == "solved"
            workers = set(children(os.getpid()))
        assert eventually(lambda: workers - set(children(os.getpid())))
        assert eventually(lambda: not list(server.uploads.iterdir()))


@needs_proc
def test_a_worker_that_dies_fails_only_its_own_request():
    others = set(children(os.getpid()))
    with Server(jobs=1) as server, client(server) as http:
        http.post("api/read", content=typed("tapa"))
        (worker,) = set(children(os.getpid())) - others
        with solving_slowly(http) as lines:
            assert eventually(lambda: is_running(worker))
            os.kill(worker, signal.SIGKILL)
            assert "worker process died" in next(lines)
        assert of_type("card", http.post("api/read", content=typed("tapa")))[0]["status"] == "solved"


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("api/read?name=a.pdf", b"", "empty"),
        ("api/read?name=a.pdf", b"%PDF-1.4 and no more", "damaged"),
        ("api/read?name=a.jpg", b"words", "despite its name"),
        ("api/read?genre=chess", b"1 2", "chess"),
        ("api/read?page=first", b"1 2", "page"),
        ("api/read?crop=0,0,wide", b"1 2", "the crop must be"),
        ("api/read?corners=0,0,1", b"1 2", "the corners must be"),
        ("api/read?size=nan,4", b"1 2", "the size must be"),
        ("api/read?variants=upside-down", b"1 2", "not a known variant"),
        ("api/page", b"1 2", "no picture"),
        ("api/grade", b"no state", "reload the page"),
        ("api/hint", b'{"state": "[]"}', "reload the page"),
        ("api/correct", b"[", "reload the page"),
        ("api/key", b'{"state": 1}', "reload the page"),
    ],
)
def test_bad_input_gets_its_cause(server, path, content, cause):
    with client(server) as http:
        (failure,) = of_type("failure", http.post(path, content=content))
    assert cause in failure["message"]


def test_one_puzzle_of_a_booklet_is_read_again_as_the_users_genre(server):
    pdf = booklet(["futoshiki", "tapa"], Style(), cover=False)
    with client(server) as http:
        origin = of_type("card", http.post("api/read", content=pdf))[0]["origin"]
        query = {"genre": "futoshiki-nonconsecutive", "page": origin["page"], "spot": origin["spot"]}
        (card,) = of_type("card", http.post("api/read", params=query, content=pdf))
    assert (card["genre"], card["status"]) == ("futoshiki-nonconsecutive", "no-solution")
    assert "puzzlelens read" not in card["remarks"][0]


def test_a_zip_is_opened_and_no_code_in_an_upload_is_run(server, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("genre.py", code)
        archive.writestr("round/one.json", typed("tapa"))
    with client(server) as http:
        (card,) = of_type("card", http.post("api/read?name=all.zip", content=buffer.getvalue()))
        assert of_type("failure", http.post("api/read?name=genre.py&genre_file=genre.py", content=code))
    assert (card["origin"]["file"], card["status"]) == ("all.zip/round/one.json", "solved")
    assert not list(tmp_path.iterdir())


def test_a_page_of_a_zip_is_shown_to_be_framed(server):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, size in (("a.jpg", (30, 20)), ("b.jpg", (40, 50))):
            archive.writestr(name, jpeg(Image.new("RGB", size)))
    with client(server) as http:
        (page,) = of_type("page", http.post("api/page?name=x&member=x/b.jpg", content=buffer.getvalue()))
    assert (page["size"], page["files"]) == ([40, 50], ["x/a.jpg", "x/b.jpg"])


@needs_proc
def test_a_booklet_is_read_by_all_workers():
    others = set(children(os.getpid()))
    with Server(jobs=2) as server, client(server) as http:
        http.post("api/read", content=picture_pdf([Image.new("RGB", (200, 200), "white")] * 3))
        assert len(set(children(os.getpid())) - others) == 2


def test_an_example_that_gives_another_answer_puts_a_caveat_on_its_section(server):
    pdf = booklet([replace(SAMPLES["skyscrapers"], answer="11111, 22222"), "skyscrapers-2"], cover=False)
    with client(server) as http:
        _, card = of_type("card", http.post("api/read", content=pdf))
    assert "the booklet prints 11111" in card["origin"]["caveats"][0]


def test_the_warm_up_reads_its_puzzle_and_leaves_no_file(tmp_path):
    assert [item.card["rows"] for item in read_a_picture(tmp_path) if isinstance(item, CardResult)] == [4]
    assert not list(tmp_path.iterdir())


@needs_proc
@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_ending_the_command_leaves_no_worker_and_no_upload(tmp_path, ending):
    command = [*COMMAND, "serve", "--port", "0", "--jobs", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command,
        env=environment(TMPDIR=str(tmp_path)),
        preexec_fn=heed_ctrl_c,
        **pipes,
    ) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=120) as http, solving_slowly(http):
                workers = children(process.pid)
                process.send_signal(ending)
                assert process.wait(30) == 130
        finally:
            process.kill()
        assert process.stderr.read() == ""
    assert workers
    assert all(map(ends, workers))
    assert not list(tmp_path.iterdir())

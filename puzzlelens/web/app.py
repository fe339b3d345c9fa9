"""The routes. They only hand work to a lane: no upload is decoded, and no puzzle parsed, in this process."""

from __future__ import annotations

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError

from puzzlelens.options import Options
from puzzlelens.pipeline.inputs import Transcription, file_source
from puzzlelens.pipeline.messages import Document, Job
from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.runner import PAGE_PATIENCE, Runner
from puzzlelens.web.errand import Errand
from puzzlelens.web.guard import refusal
from puzzlelens.web.lanes import Lanes
from puzzlelens.web.limits import Limits
from puzzles.catalogue import CATALOGUE

_TASKS = "puzzlelens.web.tasks"
# The system's own table of types is wrong for scripts on some Windows computers.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def build_app(reading: Lanes, correcting: Lanes, uploads: Path, timeout: float, limits: Limits) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    static = {file.name: file for file in (files(__package__) / "static").iterdir() if Path(file.name).suffix in _TYPES}
    patience = PAGE_PATIENCE + timeout

    def on_puzzle(task: str) -> Response:
        def work(pool: Pool, body: Path) -> Iterable[object]:
            return pool.submit(f"{_TASKS}:{task}", body.read_bytes(), timeout, patience=patience)

        return Errand(correcting, work, uploads, limits.request_bytes, limits)

    @app.exception_handler(RequestValidationError)
    async def misspelt(_: Request, error: RequestValidationError) -> Response:
        return refusal(400, "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors()))

    @app.get("/api/setup")
    async def setup() -> dict[str, Any]:
        genres = sorted(((genre.slug, genre.name) for genre in CATALOGUE.values()), key=lambda pair: pair[1].lower())
        return {"genres": genres, "upload_bytes": limits.upload_bytes}

    @app.post("/api/read")
    async def read(
        name: Annotated[str, Query(max_length=1000)] = "upload",
        genre: str = "",
        page: Annotated[int | None, Query(ge=1)] = None,
        spot: Annotated[str | None, Query(pattern=r"^\d{1,6},\d{1,6}$")] = None,
        x_password: Annotated[str, Header()] = "",
    ) -> Response:
        """Reads a file. With `page` and `spot`, only the puzzle there is read, as `genre` whatever its heading says."""

        def work(pool: Pool, body: Path) -> Iterable[object]:
            options = Options(
                genre=CATALOGUE.known(genre).slug if genre else None,
                pages=frozenset([page]) if page else None,
                passwords=(unquote(x_password),) if x_password else (),
                timeout=timeout,
                trace=True,
            )
            source = file_source(str(body), name or "upload")
            if isinstance(source, Transcription):
                return pool.submit(f"{_TASKS}:show_transcription", source, options, limits.puzzles, patience=patience)
            if not isinstance(source, Document):
                return [source]
            job = Job(exhibit="puzzlelens.web.exhibits:show_exhibit", args=(spot,))
            return Runner(pool, options, job).run([source])

        return Errand(reading, work, uploads, limits.upload_bytes, limits)

    @app.post("/api/correct")
    async def correct() -> Response:
        return on_puzzle("correct")

    @app.post("/api/key")
    async def key() -> Response:
        return on_puzzle("check_key")

    @app.get("/")
    async def front() -> Response:
        return await asset("index.html")

    @app.get("/static/{name}")
    async def asset(name: str) -> Response:
        if name not in static:
            return refusal(404, "no such file")
        return Response(static[name].read_bytes(), media_type=_TYPES[Path(name).suffix])

    return app

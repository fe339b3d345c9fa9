"""The routes. They only hand work to a pool: no picture is decoded, and no puzzle parsed, in this process."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError

from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.runner import PAGE_PATIENCE
from puzzlelens.web.guard import refusal
from puzzlelens.web.limits import Limits
from puzzlelens.web.pools import PoolQueue
from puzzlelens.web.streaming import StreamedWork
from puzzlelens.web.uploads import TASKS, UploadQuery, grade_upload, page_of_upload, read_upload
from puzzles.catalogue import CATALOGUE
from puzzles.genre import Board

# The system's own table of types is wrong for scripts on some Windows computers.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def build_app(reading: PoolQueue, correcting: PoolQueue, uploads: Path, timeout: float, limits: Limits) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    static = {file.name: file for file in (files(__package__) / "static").iterdir() if Path(file.name).suffix in _TYPES}

    def on_puzzle(task: str) -> Response:
        def work(pool: Pool, body: Path) -> Iterable[object]:
            return pool.submit(f"{TASKS}:{task}", body.read_bytes(), timeout, patience=PAGE_PATIENCE + 2 * timeout)

        return StreamedWork(correcting, work, uploads, limits.request_bytes, limits)

    def on_file(task: Callable[..., Iterable[object]], asked: UploadQuery, password: str) -> Response:
        def work(pool: Pool, body: Path) -> Iterable[object]:
            return task(pool, body, asked, asked.options((unquote(password),) if password else (), timeout), limits)

        return StreamedWork(reading, work, uploads, limits.upload_bytes, limits)

    @app.exception_handler(RequestValidationError)
    async def misspelt(_: Request, error: RequestValidationError) -> Response:
        return refusal(400, "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors()))

    @app.get("/api/setup")
    def setup() -> dict[str, Any]:
        return _genre_lists() | {"upload_bytes": limits.upload_bytes}

    @app.post("/api/read")
    async def read(asked: Annotated[UploadQuery, Query()], x_password: Annotated[str, Header()] = "") -> Response:
        return on_file(read_upload, asked, x_password)

    @app.post("/api/page")
    async def page(asked: Annotated[UploadQuery, Query()], x_password: Annotated[str, Header()] = "") -> Response:
        return on_file(page_of_upload, asked, x_password)

    @app.post("/api/grade")
    async def grade() -> Response:
        return StreamedWork(reading, partial(grade_upload, timeout=timeout), uploads, limits.upload_bytes, limits)

    @app.post("/api/correct")
    async def correct() -> Response:
        return on_puzzle("correct")

    @app.post("/api/key")
    async def key() -> Response:
        return on_puzzle("judge_key")

    @app.post("/api/hint")
    async def hint() -> Response:
        return on_puzzle("give_hint")

    @app.get("/")
    async def front() -> Response:
        return await asset("index.html")

    @app.get("/static/{name}")
    async def asset(name: str) -> Response:
        if name not in static:
            return refusal(404, "no such file")
        return Response(static[name].read_bytes(), media_type=_TYPES[Path(name).suffix])

    return app


@cache
def _genre_lists() -> dict[str, Any]:
    genres = sorted(CATALOGUE.values(), key=lambda genre: genre.name.lower())
    variants = CATALOGUE.variants
    return {
        "genres": [(genre.slug, genre.name) for genre in genres],
        "variants": {slug: variant.name for slug, variant in variants.items()},
        "catalogue": {
            genre.slug: {
                "name": genre.name,
                "family": genre.family,
                "aliases": genre.aliases,
                "variants": [slug for slug, variant in variants.items() if not variant.objection(genre)],
                "one_row": genre.board is Board.ROW,
            }
            for genre in genres
        },
    }

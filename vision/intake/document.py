"""What PDFs and pictures have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Self

from puzzles.errors import InputError
from puzzles.limits import MAX_PAGES

if TYPE_CHECKING:
    from vision.page import Page, Pixels


class Document(ABC):
    """An open file. Pages count from 1, and a damaged one raises InputError when it is asked for."""

    is_pdf: bool

    def __init__(self, page_count: int) -> None:
        self.page_count = page_count
        if not 0 < page_count <= MAX_PAGES:
            self.close()
            too_many = f"more pages than the limit of {MAX_PAGES}: split it"
            raise InputError(f"the file has {too_many if page_count else 'no pages'}")

    @abstractmethod
    def page(self, number: int, zoom: float = 1.0) -> Page:
        """The page at the size that suits most print, times the zoom. A picture is never enlarged."""

    @abstractmethod
    def source(self, number: int) -> Pixels:
        """The picture that `Page.to_source` leads to: a photo at full size as a viewer shows it, or a PDF's page."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _index(self, number: int) -> int:
        if not 1 <= number <= self.page_count:
            raise InputError(f"there is no page {number}: the last is {self.page_count}")
        return number - 1

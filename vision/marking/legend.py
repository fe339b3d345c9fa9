"""The lists, banks and tags of a picture, each looked for when it is first asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from puzzles.marks import BankShape, Legend, Listing, ListLine, Mark
from vision.around import Around
from vision.evidence import Label
from vision.page import enclosing

SURE = 0.5
"""The chance from which a list, or a line of it, counts as drawn."""


def _printed(label: Label) -> Mark:
    return replace(label.mark, by_hand=0.0)


class SeenLegend(Legend):
    def __init__(self, around: Around) -> None:
        self.__dict__["_around"] = around

    _around: Around

    @cached_property
    def lines(self) -> tuple[str, ...]:
        items = [item.text for one in self.lists[:1] for item in one.items if item.stray < SURE]
        texts = [mark.value for mark in items]
        return (*(mark.value for mark in self.tags if mark.value and mark.value not in texts), *filter(None, texts))

    @cached_property
    def ships(self) -> tuple[int, ...]:
        return self.fleets[0].items if self.fleets else ()

    @cached_property
    def shapes(self) -> tuple[tuple[str, ...], ...]:
        return tuple(shape.rows for shape in self.banks[0].items) if self.banks else ()

    @cached_property
    def tags(self) -> Sequence[Mark]:
        return [_printed(label) for label in self._around.tags]

    @cached_property
    def notes(self) -> Sequence[str]:
        return self._around.notes

    @cached_property
    def underneath(self) -> Sequence[Mark]:
        return [_printed(label) for label in self._around.underneath]

    @cached_property
    def lists(self) -> Sequence[Listing[ListLine]]:
        return [
            Listing(
                tuple(ListLine(_printed(item.label), item.decoy) for item in items),
                chance,
                self._around.is_cut_off(enclosing(item.box for item in items)),
            )
            for items, chance in self._around.lists
            if items
        ]

    @cached_property
    def dominoes(self) -> Sequence[Listing[tuple[Mark, Mark]]]:
        return [
            Listing(tuple((_printed(one.first), _printed(one.second)) for one in dominoes), chance)
            for dominoes, chance in self._around.dominoes
        ]

    @cached_property
    def fleets(self) -> Sequence[Listing[int]]:
        around = self._around
        return [
            Listing(one.lengths, one.chance, around.is_cut_off(one.box), one.whole, one.bent) for one in around.fleets
        ]

    @cached_property
    def banks(self) -> Sequence[Listing[BankShape]]:
        return [
            Listing(
                tuple(
                    BankShape(form, _printed(label) if label else None)
                    for form, label in zip(one.forms, one.letters, strict=True)
                ),
                one.chance,
                self._around.is_cut_off(one.box),
                one.whole,
            )
            for one in self._around.banks
        ]

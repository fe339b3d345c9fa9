// A puzzle's drawing with the tools to correct it, and its picture.

import { isRevealed } from "./answering.js";
import { board, choose, modeOf, MODES } from "./board.js";
import { button, drawing, element, refill, remarks, toggle } from "./dom.js";

const TAPS = { cells: "Tap to correct.", border: "Tap near a border to change it.", corner: "Tap near a corner." };

export function figures(puzzle, editor) {
  const [tools, paper] = [element("div", { class: "toolbar" }), element("div", { class: "paper" })];
  const [caption, picture] = [element("figcaption"), element("figure", { class: "picture" })];
  const figure = element("figure", { class: "drawing" }, paper, caption);
  const root = element("div", { class: "card sheet" }, tools, element("div", { class: "figures" }, figure, picture));

  const update = () => {
    const { card, notes } = puzzle;
    const modes = [...new Set(Object.keys(card.spots ?? {}).map(modeOf))];
    const mode = modes.includes(notes.mode) ? notes.mode : "cells";
    const hint = puzzle.current("hint");
    const [name, svg] = isRevealed(puzzle)
      ? ["Solution", card.solution.drawing]
      : hint?.drawing
        ? ["With the hints: green is new, and amber is why", hint.drawing]
        : [card.edited ? "As edited" : "As read", card.drawing];
    figure.hidden = !card.state;
    tools.hidden = !card.state && !puzzle.canUndo && !puzzle.future.length;
    root.hidden = tools.hidden && !card.origin.picture;
    figure.classList.toggle("zoomed", Boolean(notes.zoomed));
    refill(tools, [modes.join(), mode, notes.zoomed, puzzle.canUndo, puzzle.future.length], () =>
      toolbar(puzzle, modes, mode),
    );
    const scrolled = [paper.scrollLeft, paper.scrollTop];
    if (refill(paper, [svg, mode, card.state], () => svg && board(svg, card.spots, mode, editor)))
      paper.scrollTo(...scrolled);
    choose(paper, editor.isOpen && notes.spot);
    refill(caption, [name, mode, card], () => [
      `${name}. ${modes.length ? TAPS[mode] : ""}`,
      svg === card.drawing && legend(card),
    ]);
    picture.hidden = !card.origin.picture;
    refill(picture, [card.origin, card.reading, card.status], () => card.origin.picture && printed(puzzle));
  };
  return { element: root, update };
}

function toolbar(puzzle, modes, mode) {
  const switches = modes.map((each) =>
    toggle(MODES[each], each === mode, () => puzzle.note({ mode: each, spot: null })),
  );
  const { zoomed = false } = puzzle.notes;
  return [
    element(
      "div",
      { class: "choices", role: "group", "aria-label": "What a tap changes" },
      modes.length > 1 && switches,
    ),
    modes.length > 0 && toggle("Zoom", zoomed, () => puzzle.note({ zoomed: !zoomed })),
    button("↶", () => puzzle.undo(), {
      "aria-label": "Undo",
      title: "Undo",
      "data-key": "undo",
      disabled: !puzzle.canUndo,
    }),
    button("↷", () => puzzle.redo(), {
      "aria-label": "Redo",
      title: "Redo",
      "data-key": "redo",
      disabled: !puzzle.future.length,
    }),
  ];
}

function legend(card) {
  const items = Object.entries(card.legend ?? {}).map(([ring, name]) => element("li", { class: ring }, name));
  return element("ul", { class: "legend" }, items);
}

function printed(puzzle) {
  const { origin, reading, status } = puzzle.card;
  const [width, height] = origin.picture.size;
  const image = element("img", { src: origin.picture.url, width, height, alt: "The puzzle as printed" });
  const onchange = (event) => puzzle.note({ bare: !event.target.checked });
  const overlaid = element("input", { type: "checkbox", checked: !puzzle.notes.bare, onchange });
  const earlier = status === "unreadable" ? [] : origin.problems.map((text) => `when the picture was read: ${text}`);
  return [
    element("div", { class: "paper" }, element("div", { class: "stack" }, image, reading && drawing(reading))),
    element(
      "figcaption",
      {},
      reading && element("label", {}, overlaid, " Lay the clues over the picture"),
      remarks("note", earlier),
    ),
  ];
}

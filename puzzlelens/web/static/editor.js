// The panel that corrects one spot of the drawing. Which spot is open is among the puzzle's notes.

import { modeOf } from "./board.js";
import { button, element, refill, remarks } from "./dom.js";
import { control, opposite, shortcut } from "./fields.js";

export class Editor {
  #puzzle;
  #controls = element("div", { class: "stacked" });
  #trouble = element("div", { class: "stacked error", role: "alert" });
  #name = element("h2");
  element = element(
    "div",
    { class: "editor", role: "group", "aria-label": "Correction" },
    element(
      "div",
      { class: "row" },
      this.#name,
      button("Close", () => this.close()),
    ),
    this.#controls,
    this.#trouble,
  );

  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  get isOpen() {
    return Boolean(this.#puzzle.card.spots?.[this.#puzzle.notes.spot]);
  }

  /** Where a key or a tap can mean only one thing, that is done at once. */
  open(spot, typed) {
    const puzzle = this.#puzzle;
    const [, first, ...others] = puzzle.card.spots[spot];
    const flips = typed === undefined && modeOf(spot) === "border" && !others.length;
    const text = flips ? opposite(first, puzzle) : typed === undefined ? null : shortcut(first, puzzle.card, typed);
    if (text !== null) return void puzzle.change({ at: first[0], text });
    if (!puzzle.error?.again) puzzle.error = null;
    puzzle.note({ spot });
    this.update();
    this.#focus(typed);
    const hidden = this.#target().getBoundingClientRect().bottom - this.element.getBoundingClientRect().top;
    if (hidden > 0 && this.#target().getBoundingClientRect().left < this.element.getBoundingClientRect().right) {
      scrollBy(0, hidden + 16);
    }
  }

  close() {
    if (!this.isOpen) return;
    const target = this.element.contains(document.activeElement) && this.#target();
    this.#puzzle.note({ spot: null });
    if (target) target.focus({ preventScroll: true });
  }

  update() {
    const puzzle = this.#puzzle;
    const { spot } = puzzle.notes;
    this.element.hidden = !this.isOpen;
    const [name, ...fields] = this.isOpen ? puzzle.card.spots[spot] : [];
    const change = async (request) => {
      const made = await puzzle.change(request);
      if (made && !("part" in request) && puzzle.notes.spot === spot) this.close();
      return made;
    };
    this.#name.textContent = name ?? "";
    refill(this.#controls, [JSON.stringify(fields)], () => fields.map((field) => control(field, puzzle, change)));
    refill(this.#trouble, [puzzle.error, this.isOpen], () => this.isOpen && puzzle.error && troubleOf(puzzle));
  }

  #target() {
    return [...document.querySelectorAll(".target")].find((each) => each.dataset.at === this.#puzzle.notes.spot);
  }

  #focus(typed) {
    const first = this.#controls.firstChild;
    const input = first.querySelector("input, textarea");
    // Where buttons may do, a phone's keyboard would only be in the way.
    const wantsInput = typed || matchMedia("(hover: hover)").matches || first.querySelectorAll(".choices *").length < 2;
    if (!input || !wantsInput) {
      (first.querySelector("[aria-pressed=true]") ?? first.querySelector("button")).focus({ preventScroll: true });
      return;
    }
    input.focus({ preventScroll: true });
    if (typed) input.value = typed;
    else if (input.matches("input")) input.select();
  }
}

/** Why the last change was not made. */
export function troubleOf(puzzle) {
  const { message, again } = puzzle.error;
  const retry = button("Try again", () => puzzle.retry());
  return [remarks("fault", [message]), again && element("div", { class: "actions" }, retry)];
}

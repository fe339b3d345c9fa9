// What a solver does with a solved puzzle: check a key, take a hint, have a sheet graded, or see the solution.

import * as api from "./api.js";
import { penpaLinks } from "./details.js";
import { button, copy, drawing, element, filePicker, form, refill, remarks } from "./dom.js";

const NO_SUCH_GRID = { message: "this puzzle was not found in the photo: its whole grid must be in view" };

export function isRevealed({ notes, upload, card }) {
  return Boolean(card.solution) && (notes.revealed ?? Boolean(upload.notes.revealed));
}

export function answering(puzzle) {
  const part = (name) => element("div", { class: `stacked ${name}`, "aria-live": "polite" });
  const [answer, verdict, hint, grade] = ["solution", "verdict", "hint", "grade"].map(part);
  const [takes, tools] = [element("p", { class: "quiet takes" }), element("div", { class: "actions tools" })];
  const asking = {};

  /** Sends a request, and keeps its event under a kind of the puzzle's work, unless a later one has overtaken it. */
  const request = async (kind, events, shownIn, more = {}) => {
    const { state } = puzzle.card;
    const mine = (asking[kind] = {});
    update();
    const event = (await api.first(kind, events(state))) ?? NO_SUCH_GRID;
    if (asking[kind] !== mine) return;
    asking[kind] = null;
    puzzle.record(kind, { ...more, ...event }, state);
    update();
    // Where the drawing lies below a hint, both are to be in view.
    const isAbove = shownIn === hint && root.offsetWidth > innerWidth / 2;
    shownIn.scrollIntoView({ block: isAbove ? "start" : "nearest" });
  };
  const check = () =>
    request("verdict", (state) => api.checkKey({ state, key: key.value }), verdict, { key: key.value });
  const nextHint = () => {
    const entries = puzzle.current("hint")?.entries ?? puzzle.current("grade")?.entries;
    puzzle.note({ revealed: false });
    request("hint", (state) => api.hint({ state, ...(entries?.length && { entries }) }), hint, { entries });
  };
  const gradeSheet = ([photo]) => {
    puzzle.record("hint", null);
    request("grade", (state) => api.grade({ state }, photo), grade);
  };
  const oninput = () => {
    asking.verdict = null;
    puzzle.note({ key: key.value });
  };
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const key = element("input", { "aria-label": "Your answer key", placeholder: "Your answer key", oninput, ...plain });
  key.value = puzzle.notes.key ?? "";
  const keyForm = form(check, key, element("button", { class: "primary" }, "Check"));
  const root = element("div", { class: "stacked" }, answer, keyForm, verdict, takes, tools, grade, hint);

  function update() {
    const { card } = puzzle;
    const revealed = isRevealed(puzzle);
    const [judged, hinted, graded] = ["verdict", "hint", "grade"].map((kind) => puzzle.current(kind));
    root.hidden = !card.solution;
    keyForm.hidden = takes.hidden = !card.key;
    takes.textContent = card.key ?? "";
    refill(answer, [card, revealed], () => [revealed && solutionOf(card.solution), remarks("caveat", puzzle.caveats)]);
    const fits = judged?.key === key.value;
    refill(verdict, [judged, fits, asking.verdict], () =>
      asking.verdict ? remarks("note", ["checking…"]) : fits && said(judged, judged.right),
    );
    refill(hint, [hinted, asking.hint, revealed], () =>
      asking.hint
        ? remarks("note", ["thinking…"])
        : hinted && !revealed && hintOf(hinted, nextHint, () => puzzle.record("hint", null)),
    );
    refill(grade, [graded, asking.grade], () =>
      asking.grade ? remarks("note", ["reading your sheet…"]) : graded && gradeOf(graded),
    );
    refill(tools, [card, revealed], () => [
      button("Hint", nextHint, { "data-key": "hint" }),
      filePicker(
        "Check my sheet",
        gradeSheet,
        { id: "sheet", accept: "image/*" },
        { title: "Photograph your filled sheet" },
      ),
      button(`${revealed ? "Hide" : "Show"} solution`, () => puzzle.note({ revealed: !revealed }), {
        "data-key": "reveal",
      }),
      penpaLinks(card),
    ]);
  }
  return { element: root, update };
}

function said(event, good) {
  return remarks(good ? "right" : "fault", event.messages ?? [event.message]);
}

function solutionOf({ answer, remarks: texts }) {
  const code = element("code", {}, answer);
  const copier = button("Copy", async () => {
    copier.textContent = (await copy(code)) ? "Copied" : "Selected: copy it now";
  });
  const line = element("p", { class: "answer" }, element("span", { class: "quiet" }, "Answer"), code, copier);
  return [answer && line, remarks("note", texts)];
}

function hintOf(hint, next, forget) {
  if (!hint.text) return said(hint, false);
  const buttons = [!hint.last && button("Next hint", next), button("Clear the hints", forget)];
  return [remarks("note", [hint.text]), element("div", { class: "actions" }, buttons)];
}

function gradeOf(grade) {
  const photo = grade.picture && element("img", { src: grade.picture.url, alt: "Your sheet" });
  return [
    said(grade, ["correct", "unfinished"].includes(grade.verdict)),
    photo && element("div", { class: "paper" }, element("div", { class: "stack" }, photo, drawing(grade.rings))),
  ];
}

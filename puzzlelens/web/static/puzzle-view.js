// One puzzle: first its status and what to do next, then its drawing and picture, and then the details.

import { answering } from "./answering.js";
import { details, penpaLinks } from "./details.js";
import { button, counted, element, link, refill, remarks } from "./dom.js";
import { Editor, troubleOf } from "./editor.js";
import { figures } from "./figures.js";
import { chooseGenre } from "./genres.js";
import { score } from "./summary.js";

export function puzzleView(puzzle) {
  const bar = element("header", { class: "bar" });
  const status = element("div", { class: "stacked status", "aria-live": "polite" });
  const trouble = element("div", { class: "stacked error", role: "alert" });
  const editor = new Editor(puzzle);
  const parts = { answering: answering(puzzle), figures: figures(puzzle, editor), details: details(puzzle), editor };
  const lead = element("div", { class: "card lead" }, status, parts.answering.element, trouble);
  const article = element("article", { class: "puzzle" }, lead, parts.figures.element, parts.details.element);

  // On a phone the status lies above the drawing, which must not move under a finger when that grows or shrinks.
  let inUse = null;
  article.addEventListener("pointerdown", ({ target }) => {
    inUse = target.closest(".sheet, details");
  });
  const update = () => {
    const top = inUse?.getBoundingClientRect().top;
    lead.style.minHeight = inUse ? `${lead.offsetHeight}px` : "";
    const refused = render();
    if (inUse) scrollBy(0, inUse.getBoundingClientRect().top - top);
    if (refused) trouble.scrollIntoView({ block: "nearest" });
  };
  /** Tells whether it shows a new refusal. */
  const render = () => {
    puzzle.diagnose();
    const { card, upload, error, isBusy } = puzzle;
    article.dataset.status = card.status;
    article.setAttribute("aria-busy", isBusy);
    refill(bar, [card.title, card.edited, upload.puzzles.length, score(upload.puzzles)], () => navigation(puzzle));
    refill(status, [card, isBusy, puzzle.pending.length], () => statusOf(puzzle));
    const refused = refill(trouble, [error, editor.isOpen], () => error && !editor.isOpen && troubleOf(puzzle));
    for (const part of Object.values(parts)) part.update();
    return refused && error;
  };
  const onKey = (event) => {
    if (event.key === "Escape") editor.close();
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.closest("input, textarea"))
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) puzzle.redo();
    else puzzle.undo();
  };
  return {
    element: element("div", { class: "stacked" }, bar, article, editor.element),
    update,
    onKey,
    title: puzzle.card.title,
  };
}

function navigation(puzzle) {
  const { upload, card } = puzzle;
  const { listed } = upload;
  const { points, page, picture } = card.origin;
  const alone = listed.length === 1 && upload.stage === "done" && !upload.messages.length;
  const step = (caption, label, by) => {
    const other = listed[listed.indexOf(puzzle) + by];
    // Back is to lead to the booklet, and not through every puzzle that was passed.
    return button(caption, () => location.replace(other.href), {
      "aria-label": label,
      disabled: !other,
      "data-key": label,
    });
  };
  const facts = [
    puzzle.isExample && "example",
    points != null && counted(points, "point"),
    picture && listed.length > 1 && `page ${page}`,
    card.edited && "edited",
    listed.length > 1 ? score(upload.puzzles) : upload.name,
  ];
  return [
    link(alone ? "‹" : "☰", alone ? "#/" : `#/${upload.id}`, { "aria-label": alone ? "All files" : "All puzzles" }),
    element(
      "div",
      { class: "title" },
      element("h1", { tabindex: -1, "data-key": "title" }, card.title),
      element("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    ),
    listed.length > 1 && [step("‹", "Previous puzzle", -1), step("›", "Next puzzle", 1)],
  ];
}

function statusOf(puzzle) {
  const { card, isBusy } = puzzle;
  const searching = !puzzle.pending.length && !card.solution && card.status !== "solving" && "Looking for the fault…";
  const busy = isBusy && (puzzle.pending[0]?.read ? "Reading the picture again…" : searching);
  const mends = (card.mends ?? []).map(({ text, state }) =>
    button(text, () => puzzle.change({ state }), { class: "mend" }),
  );
  return [
    element(
      "p",
      { class: "actions" },
      element("span", { class: `badge ${card.status}` }, card.status_name),
      busy && element("span", { class: "quiet" }, busy),
    ),
    remarks(card.solution ? "note" : "fault", card.remarks),
    mends.length > 0 && [
      element("p", { class: "quiet" }, "Each of these leaves one solution. Take the one that the print shows:"),
      mends,
    ],
    card.status === "solving" && !isBusy && !puzzle.error?.again && button("Solve again", () => puzzle.retry()),
    !card.solution && card.status !== "solving" && element("div", { class: "actions" }, waysOn(puzzle)),
  ];
}

/** For a puzzle that is not solved. The first is the likeliest to help. */
function waysOn(puzzle) {
  const { card } = puzzle;
  const choose = async () => {
    const choice = await chooseGenre(card);
    if (choice) puzzle.changeGenre(choice);
  };
  const solve = { unreadable: "Solve as drawn", timeout: "Solve again" }[card.status];
  const ways = [
    card.status === "unsupported" && penpaLinks(card),
    card.state && solve && !card.incomplete && button(solve, () => puzzle.change({})),
    button("Choose the genre", choose),
    card.origin.spot && link("Read again…", `${puzzle.href}/again`),
    card.status !== "unsupported" && penpaLinks(card),
  ];
  const shown = ways.flat().filter(Boolean);
  if (!card.state || card.guessed || (solve && !card.incomplete)) shown[0].classList.add("primary");
  return shown;
}

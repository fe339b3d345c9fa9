// One upload at a glance: its progress and score, and a row for each puzzle.

import { changed } from "./changes.js";
import { button, counted, element, form, link, refill, remarks, select } from "./dom.js";
import { chooseGenre } from "./genres.js";
import * as library from "./library.js";
import { summary } from "./summary.js";

const FILTERS = {
  all: ["All", () => true],
  open: ["Not answered yet", (puzzle) => !puzzle.isEarned],
  right: ["Answered rightly", (puzzle) => puzzle.isEarned],
  faulty: ["Needing a look", (puzzle) => puzzle.card.status !== "solved" || puzzle.caveats.length > 0],
};

export function bookletView(upload) {
  const note = (notes) => {
    Object.assign(upload.notes, notes);
    upload.save();
    changed();
  };
  const status = element("p", { class: "quiet", role: "status" });
  const progress = element("progress", { "aria-label": "Progress" });
  // It stays in its place when it is spent, so that a second tap meets nothing else.
  const stop = button("Stop", () => upload.stop());
  const heading = element("div", { class: "title" }, element("h1", { tabindex: -1 }, upload.name), status);
  const bar = element(
    "header",
    { class: "bar" },
    link("‹", "#/", { "aria-label": "All files" }),
    heading,
    stop,
    progress,
  );
  const [messages, actions] = [
    element("div", { class: "stacked", "aria-live": "polite" }),
    element("div", { class: "actions" }),
  ];
  const filter = filterBar(upload.notes, note);
  const lists = [list(null), list("Examples")];
  const noMatch = element("p", { class: "quiet" }, "No puzzle fits the filter.");
  const root = element("div", { class: "stacked booklet" }, bar, messages, filter, noMatch, lists, actions);
  const rows = new Map();
  let wasBusy = upload.isBusy;

  const update = () => {
    const { puzzles, notes, isBusy } = upload;
    const alone = puzzles.length === 1 && upload.stage === "done" && !upload.messages.length;
    if (wasBusy && alone) return location.replace(puzzles[0].href);
    wasBusy ||= isBusy;
    root.setAttribute("aria-busy", isBusy);
    status.textContent = summary(upload);
    [stop.hidden, stop.disabled, progress.hidden] = [!wasBusy || upload.stage === "done", !isBusy, !isBusy];
    if (upload.progress === null) progress.removeAttribute("value");
    else progress.value = upload.progress;
    refill(messages, [upload.messages, upload.stage, !puzzles.length], () => troubles(upload));
    refill(
      actions,
      [isBusy, !puzzles.length],
      () => !isBusy && [puzzles.length > 0 && waysOn(upload), remover(upload)],
    );
    filter.hidden = puzzles.length < 2;
    filter.lastChild.textContent = `${notes.revealed ? "Hide" : "Show"} all solutions`;
    const shown = upload.listed.filter((puzzle) => passes(puzzle, notes));
    noMatch.hidden = shown.length > 0 || !puzzles.length;
    for (const puzzle of shown) {
      if (!rows.has(puzzle)) rows.set(puzzle, element("li"));
      refill(rows.get(puzzle), [puzzle.card, puzzle.isEarned, notes.revealed], () => row(puzzle, notes.revealed));
    }
    lists.forEach((section, index) => {
      const members = shown.filter((puzzle) => puzzle.isExample === Boolean(index));
      section.hidden = !members.length;
      refill(section.lastChild, [members.map(({ number }) => number).join()], () =>
        members.map((each) => rows.get(each)),
      );
    });
  };
  return { element: root, update, title: upload.name, keepsScroll: true };
}

function list(title) {
  const heading = title && element("h2", {}, title);
  return element(
    "section",
    { class: "stacked", "aria-label": title ?? "Puzzles" },
    heading,
    element("ul", { class: "puzzles" }),
  );
}

function filterBar(notes, note) {
  const oninput = (event) => note({ search: event.target.value });
  const words = { "aria-label": "Filter by number or genre", placeholder: "Filter" };
  const choices = Object.entries(FILTERS).map(([name, [caption]]) => [name, caption]);
  return element(
    "div",
    { class: "filter" },
    element("input", { type: "search", value: notes.search, oninput, ...words }),
    select("Which puzzles", choices, notes.filter, (filter) => note({ filter })),
    button("", () => note({ revealed: !notes.revealed })),
  );
}

function passes(puzzle, { search = "", filter = "all" }) {
  const { title, genre, status_name: status } = puzzle.card;
  const text = `${title} ${genre ?? ""} ${status}`.toLowerCase();
  return (
    FILTERS[filter][1](puzzle) &&
    search
      .toLowerCase()
      .split(" ")
      .every((word) => text.includes(word))
  );
}

function row(puzzle, revealed) {
  const { title, status, status_name: statusName, origin, drawing } = puzzle.card;
  const solution = revealed && puzzle.card.solution;
  const svg = solution ? solution.drawing : drawing;
  const src = svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : origin.picture?.url;
  const facts = [origin.points != null && counted(origin.points, "point"), origin.picture && `page ${origin.page}`];
  return element(
    "a",
    { href: puzzle.href, "data-key": puzzle.href, "data-status": status },
    element("span", { class: "paper" }, src && element("img", { loading: "lazy", decoding: "async", src, alt: "" })),
    element(
      "span",
      { class: "words" },
      element("strong", {}, title),
      element("span", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
      solution?.answer && element("code", {}, solution.answer),
      solution && puzzle.caveats.map((caveat) => element("span", { class: "caveat" }, caveat)),
    ),
    element(
      "span",
      { class: "badges" },
      element("span", { class: `badge ${status}` }, puzzle.isEarned ? "✓ Right" : statusName),
      puzzle.caveats.length > 0 && element("span", { class: "badge unreadable" }, "Caveat"),
    ),
  );
}

/** Its messages, and what can be done about them. */
function troubles(upload) {
  const texts = (type) =>
    upload.messages
      .filter((each) => each.type === type)
      .map(({ page, message }) => (page ? `page ${page}: ${message}` : message));
  const said = [remarks("fault", texts("failure")), remarks("note", texts("note"))];
  if (upload.isBusy) return said;
  if (upload.locked) {
    const input = element("input", { type: "password", "aria-label": "Password", placeholder: "Password" });
    queueMicrotask(() => input.focus());
    return [said, form(() => upload.readAgain({ password: input.value }), input, element("button", {}, "Open"))];
  }
  const caption = upload.puzzles.length ? "Read the rest" : "Try again";
  const resume = upload.stage !== "done" && button(caption, () => upload.read(), { class: "primary" });
  return [
    said,
    (resume || !upload.puzzles.length) && element("div", { class: "actions" }, resume || waysOn(upload, "primary")),
  ];
}

function waysOn(upload, style) {
  const choose = async () => {
    const choice = await chooseGenre(upload.query, "Work it out");
    if (choice) upload.readAgain(choice);
  };
  const caption = upload.puzzles.length ? "A puzzle is missing…" : "Turn, crop or mark the grid";
  return [
    upload.hasPictures && link(caption, `#/${upload.id}/again`, { class: `button ${style ?? ""}` }),
    button("Choose the genre", choose),
  ];
}

function remover(upload) {
  return button("Remove", () => {
    library.remove(upload);
    location.replace("#/");
  });
}

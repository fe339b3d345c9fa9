// All of a puzzle that does not lie on its grid: the genre and its rules, lists, the key, and the ways out.

import { button, download, element, labelled, link, refill, remarks } from "./dom.js";
import { control } from "./fields.js";
import { genreButton } from "./genres.js";

const isPenpa = ([name]) => name.startsWith("Penpa+");

export function details(puzzle) {
  const [fields, exports] = [element("div", { class: "columns" }), element("div", { class: "stacked" })];
  const ontoggle = () => root.open !== startsOpen(puzzle) && puzzle.note({ detailed: root.open });
  const summary = element("summary", {}, "Details and export");
  const root = element("details", { class: "card", open: startsOpen(puzzle), ontoggle }, summary, fields, exports);
  const update = () => {
    const { card } = puzzle;
    root.hidden = !card.state;
    refill(fields, [card.state, puzzle.error], () => [
      labelled(
        "Genre",
        genreButton(card, (choice) => puzzle.changeGenre(choice)),
        element("span", { class: "quiet" }, card.rules),
      ),
      (card.details ?? []).map((field) => control(field, puzzle, (change) => puzzle.change(change))),
    ]);
    refill(exports, [card], () => [
      element(
        "div",
        { class: "actions" },
        card.origin.spot && card.solution && link("Read again…", `${puzzle.href}/again`),
        downloads(card),
        Object.entries(card.links)
          .filter((each) => !isPenpa(each))
          .map(outsideLink),
      ),
      remarks("caveat", card.link_warnings ?? []),
    ]);
  };
  return { element: root, update };
}

/** The links to Penpa+: of the puzzle, or of its grid as it is drawn. */
export function penpaLinks(card) {
  return Object.entries(card.links).filter(isPenpa).map(outsideLink);
}

function outsideLink([name, href]) {
  return link(`Open in ${name}`, href, { target: "_blank", rel: "noreferrer" });
}

function startsOpen({ notes, card }) {
  return notes.detailed ?? card.status === "unreadable";
}

function downloads({ title, files = {} }) {
  const stem =
    title
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "puzzle";
  return Object.entries(files).map(([kind, text]) =>
    button(`Download .${kind}`, () => download(`${stem}.${kind}`, text)),
  );
}

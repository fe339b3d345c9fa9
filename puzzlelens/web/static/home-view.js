// The first screen: the ways in, and all that was given before.

import { ask, button, element, refill } from "./dom.js";
import { intake } from "./intake.js";
import * as library from "./library.js";
import { summary } from "./summary.js";

export function homeView() {
  const kept = element("section", { class: "stacked", "aria-label": "Your files" });
  const header = element(
    "header",
    { class: "brand" },
    element("img", { src: "static/icon.svg", width: 44, height: 44, alt: "" }),
    element(
      "div",
      {},
      element("h1", { tabindex: -1 }, "puzzlelens"),
      element("p", { class: "quiet" }, "Puzzle in, proven solution out."),
    ),
  );
  const update = () => {
    const lines = library.uploads.map(summary);
    refill(kept, [JSON.stringify([lines, library.uploads.map(({ id }) => id)])], () =>
      lines.length ? [element("ul", { class: "files" }, library.uploads.map(row)), footer()] : [],
    );
  };
  return { element: element("div", { class: "stacked" }, header, intake(), kept), update, keepsScroll: true };
}

function row(upload) {
  const only = upload.stage === "done" && upload.puzzles.length === 1 && !upload.messages.length && upload.puzzles[0];
  const name = only ? `${upload.name}: ${only.card.title}` : upload.name;
  const words = [element("strong", {}, name), element("span", { class: "quiet" }, summary(upload))];
  // The next row moves up under a finger that taps twice.
  const remove = (event) => event.detail < 2 && library.remove(upload);
  return element(
    "li",
    { class: "row" },
    element("a", { href: only ? only.href : `#/${upload.id}`, "data-key": upload.id }, words),
    button("Remove", remove, { "aria-label": `Remove ${upload.name}`, "data-key": `remove ${upload.id}` }),
  );
}

function footer() {
  const clear = async () => {
    const sure = await ask("Clear everything?", (close) => [
      element("p", {}, "All files, results and corrections are deleted from this browser. This cannot be undone."),
      button("Delete them", () => close(true), { class: "primary" }),
    ]);
    if (sure) library.clear();
  };
  const where = "Files and corrections are kept in this browser. The server keeps nothing.";
  return element("div", { class: "row" }, element("p", { class: "quiet" }, where), button("Clear everything", clear));
}

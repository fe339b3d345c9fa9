// Which view is shown, by the address: #/upload, #/upload/puzzle, and either with /again to read it again.

import * as api from "./api.js";
import { bookletView } from "./booklet-view.js";
import { onChange } from "./changes.js";
import { fill } from "./dom.js";
import { framingView } from "./framing-view.js";
import { homeView } from "./home-view.js";
import { acceptDropsAndPastes } from "./intake.js";
import { restore, uploads } from "./library.js";
import { puzzleView } from "./puzzle-view.js";

const scrolls = new Map();
let view, address, updating;

function viewAt(hash) {
  const [, id, ...rest] = hash.split("/");
  const upload = uploads.find((each) => each.id === id);
  const puzzle = upload?.puzzles.find((each) => `${each.number}` === rest[0]);
  if (!upload) return homeView();
  if (rest.includes("again")) return framingView(upload, puzzle);
  return puzzle ? puzzleView(puzzle) : bookletView(upload);
}

function show() {
  scrolls.set(address, scrollY);
  address = location.hash;
  view = viewAt(address);
  fill(document.querySelector("main"), view.element);
  view.update();
  document.title = [view.title, "puzzlelens"].filter(Boolean).join(" · ");
  view.element.querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, (view.keepsScroll && scrolls.get(address)) || 0);
}

history.scrollRestoration = "manual";
api.setup();
await restore();
onChange(() => {
  if (updating) return;
  updating = true;
  queueMicrotask(() => {
    updating = false;
    view.update();
  });
});
addEventListener("hashchange", show);
addEventListener("keydown", (event) => view.onKey?.(event));
acceptDropsAndPastes();
show();

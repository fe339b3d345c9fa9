// One file: its progress, its messages, and a card for each of its puzzles.

import * as api from "./api.js";
import { Card } from "./card.js";
import { button, element, fill, form, remark } from "./dom.js";

const STAGES = { waiting: "Waiting for its turn…", started: "Reading…" };

export class Batch {
  #file;
  #setup;
  #query;
  #cards = [];
  #stopper = new AbortController();
  #status = element("p", { class: "quiet", role: "status" }, STAGES.waiting);
  #progress = element("progress", { "aria-label": "Progress" });
  #messages = element("ul", { class: "remarks", "aria-live": "polite" });
  #retry = element("div", { class: "retry" });
  #list = element("div", { class: "cards" });
  #reveal = button("Show all solutions", () => this.#toggleAll(), { hidden: true });
  #close = button("Stop", () => this.#stopOrRemove());
  #revealed = false;

  constructor(file, genre, setup) {
    this.#file = file;
    this.#setup = setup;
    this.#query = { genre };
    const heading = element("div", {}, element("h2", {}, file.name), this.#status);
    const top = element("div", { class: "row" }, heading, this.#close);
    const header = element("header", {}, top, this.#progress, this.#messages, this.#retry);
    header.append(element("div", { class: "actions" }, this.#reveal));
    this.element = element("section", { class: "batch", "aria-busy": "true" }, header, this.#list);
  }

  async read() {
    const limit = this.#setup.upload_bytes;
    if (this.#file.size > limit) {
      this.#tell("fault", { message: `the file is too large: the limit is ${limit / 2 ** 20} MB` });
    } else if (!this.#stopper.signal.aborted) {
      this.#setBusy(true);
      for await (const event of api.read(this.#file, this.#query, this.#stopper.signal)) this.#take(event);
    }
    this.#setBusy(false);
  }

  #take(event) {
    if (event.type in STAGES) this.#status.textContent = STAGES[event.type];
    else if (event.type === "progress") this.#progress.value = event.done / event.total;
    else if (event.type === "card") this.#add(event);
    else if (event.type === "note") this.#tell("note", event);
    else if (event.type === "failure") this.#fail(event);
  }

  #add(event) {
    const { page, spot } = event.origin;
    const reread = (genre, signal) => api.read(this.#file, { ...this.#query, genre, page, spot }, signal);
    const card = new Card(event, this.#setup.genres, spot ? reread : null, () => this.#summarise());
    this.#cards.push(card);
    this.#list.append(card.element);
    if (this.#revealed) card.reveal(true);
    this.#summarise();
    // On a phone the first result lies below the fold.
    if (this.#cards.length === 1 && !scrollY && card.element.getBoundingClientRect().top > innerHeight / 2) {
      this.element.scrollIntoView();
    }
  }

  #tell(kind, { message, page }) {
    this.#messages.append(remark(kind, page ? `page ${page}: ${message}` : message));
  }

  #fail(event) {
    this.#tell("fault", event);
    if (event.locked) {
      const input = element("input", { type: "password", "aria-label": "Password", placeholder: "Password" });
      fill(
        this.#retry,
        form(() => this.#again({ password: input.value }), input, element("button", {}, "Open")),
      );
      input.focus();
    } else if (event.again) {
      fill(
        this.#retry,
        button("Try again", () => this.#again({})),
      );
    }
  }

  #again(query) {
    Object.assign(this.#query, query);
    this.#cards = [];
    for (const part of [this.#messages, this.#retry, this.#list]) fill(part);
    this.read();
  }

  #setBusy(busy) {
    this.element.setAttribute("aria-busy", busy);
    this.#progress.hidden = !busy;
    this.#progress.removeAttribute("value");
    this.#close.textContent = busy ? "Stop" : "Remove";
    if (busy) this.#status.textContent = "Sending…";
    else this.#summarise();
  }

  #summarise() {
    const count = this.#cards.length;
    const solved = this.#cards.filter((card) => card.isSolved).length;
    const tally = count ? `${count} ${count === 1 ? "puzzle" : "puzzles"}, ${solved} solved` : "";
    const stage = this.#progress.hidden ? this.#stopper.signal.aborted && "Stopped." : STAGES.started;
    this.#status.textContent = [stage, tally].filter(Boolean).join(" ");
    this.#reveal.hidden = solved < 2;
  }

  #toggleAll() {
    this.#revealed = !this.#revealed;
    this.#reveal.textContent = `${this.#revealed ? "Hide" : "Show"} all solutions`;
    for (const card of this.#cards) card.reveal(this.#revealed);
  }

  #stopOrRemove() {
    if (this.#progress.hidden) {
      for (const card of this.#cards) card.stop();
      this.element.remove();
    } else {
      this.#stopper.abort();
      this.#setBusy(false);
    }
  }
}

// One puzzle: its picture, what was read, its solution once asked for, and all that corrects it.

import * as api from "./api.js";
import { board, choose } from "./board.js";
import { button, copy, download, drawing, element, fill, form, keepingFocus, remark, select } from "./dom.js";
import { control, shortcut } from "./fields.js";

const BY_HAND = "solved as it is drawn here: compare that with the picture";

export class Card {
  #card;
  #lastRead;
  #genres;
  #reread;
  #changed;
  #history = [];
  #revealed = false;
  #spot = null;
  #stopper = new AbortController();
  #queue = Promise.resolve();

  #header = element("header");
  #overlay = element("div");
  #overlaySwitch = element(
    "label",
    {},
    element("input", { type: "checkbox", checked: true }),
    " Lay the clues over the picture",
  );
  #image = element("img", { alt: "The puzzle as printed" });
  #picture = element(
    "figure",
    { class: "picture" },
    element("div", { class: "paper" }, element("div", { class: "stack" }, this.#image, this.#overlay)),
    element("figcaption", {}, this.#overlaySwitch),
  );
  #board = element("div", { class: "paper" });
  #drawing = element("figure", { class: "drawing" }, this.#board, element("figcaption"));
  #editor = element("div", { class: "editor", role: "group", "aria-label": "Correction", hidden: true });
  #error = element("ul", { class: "remarks error", role: "alert" });
  #legend = element("ul", { class: "legend" });
  #remarks = element("ul", { class: "remarks", "aria-live": "polite" });
  #answer = element("p", { class: "answer" });
  #actions = element("div", { class: "actions" });
  #key = element("input", {
    "aria-label": "Your answer key",
    placeholder: "Your answer key",
    autocomplete: "off",
    spellcheck: "false",
  });
  #keyForm = form(() => this.#checkKey(), this.#key, element("button", {}, "Check"));
  #verdict = element("ul", { class: "remarks verdict", "aria-live": "polite" });
  #fields = element("div", { class: "columns" });
  #exports = element("div", { class: "actions" });
  #details = element("details", {}, element("summary", {}, "Details and export"), this.#fields, this.#exports);

  /** `reread(genre, signal)` reads the puzzle from its file again; a transcription has none. */
  constructor(card, genres, reread, changed) {
    this.#card = this.#lastRead = card;
    this.#genres = genres;
    this.#reread = reread;
    this.#changed = changed;
    this.#editor.addEventListener("keydown", (event) => event.key === "Escape" && this.#closeEditor());
    const figures = element("div", { class: "figures" }, this.#picture, this.#drawing);
    const controls = element("div", { class: "columns" }, this.#actions, this.#keyForm);
    const below = [this.#legend, this.#remarks, this.#answer, controls, this.#verdict, this.#details];
    this.element = element("article", { class: "card" }, this.#header, figures, this.#editor, this.#error, below);
    this.#details.hidden = !card.state && !reread;
    this.#details.open = card.status === "unreadable";
    this.#render();
  }

  get isSolved() {
    return this.#card.status === "solved";
  }

  reveal(revealed) {
    this.#revealed = revealed;
    this.#render();
  }

  stop() {
    this.#stopper.abort();
  }

  /** Each reading has a crop of its own, and edits keep that of the last. */
  get #origin() {
    return this.#lastRead.origin;
  }

  #renderPicture() {
    const { picture } = this.#origin;
    const { reading } = this.#card;
    this.#picture.hidden = !picture;
    if (!picture) return;
    if (this.#image.src !== picture.url) {
      [this.#image.width, this.#image.height] = picture.size;
      this.#image.src = picture.url;
    }
    fill(this.#overlay, reading && drawing(reading));
    this.#overlaySwitch.hidden = !reading;
  }

  #render() {
    const card = this.#card;
    const solution = this.#revealed ? card.solution : null;
    keepingFocus(this.element, () => {
      this.element.dataset.status = card.status;
      this.#renderHeader();
      this.#renderPicture();
      this.#renderDrawing(solution);
      this.#renderAnswer(solution);
      this.#renderActions();
      this.#renderDetails();
    });
  }

  #renderHeader() {
    const { title, status, status_name: statusName } = this.#card;
    const { role, page, picture } = this.#origin;
    const where = [role === "example" && "example", picture && `page ${page}`, this.#card.byHand && "edited"];
    fill(
      this.#header,
      element("h3", {}, title),
      element("span", { class: "quiet" }, where.filter(Boolean).join(" · ")),
      element("span", { class: `badge ${status}` }, statusName),
    );
  }

  #renderDrawing(solution) {
    const card = this.#card;
    this.#drawing.hidden = !card.state;
    fill(
      this.#legend,
      Object.entries(card.legend ?? {}).map(([mark, name]) => remark(mark, name)),
    );
    if (!card.state) return;
    fill(
      this.#board,
      board((solution ?? card).drawing, card.spots, this.#spot, (...spot) => this.#openEditor(...spot)),
    );
    if (!this.#editor.hidden) choose(this.#board, this.#spot);
    const tappable = Object.keys(card.spots).length;
    this.#drawing.lastChild.textContent = `${solution ? "Solution" : card.byHand ? "As edited" : "As read"}. ${tappable ? "Tap to correct." : ""}`;
  }

  #renderAnswer(solution) {
    const card = this.#card;
    const texts = [...card.remarks, ...this.#cautions(), ...(solution?.remarks ?? [])];
    fill(
      this.#remarks,
      texts.map((text) => remark(this.isSolved ? "note" : "fault", text)),
    );
    this.#keyForm.hidden = !card.solution?.answer;
    if (!solution?.answer) return fill(this.#answer);
    const code = element("code", {}, solution.answer);
    const copier = button("Copy", async () => {
      copier.textContent = (await copy(code)) ? "Copied" : "Selected: copy it now";
    });
    fill(this.#answer, element("span", { class: "quiet" }, "Answer"), code, copier);
  }

  /** A solution proves only the puzzle as drawn, so what could not be read in the picture stays in view. */
  #cautions() {
    if (!this.#card.byHand || !this.isSolved || !this.#origin.picture) return [];
    const { status, remarks } = this.#lastRead;
    return [BY_HAND, ...(status === "unreadable" ? remarks.map((text) => `at first: ${text}`) : [])];
  }

  #renderActions() {
    const { solution, state, status } = this.#card;
    const toggle = () => this.reveal(!this.#revealed);
    const again = { unreadable: "Solve as drawn", multiple: "Find the fault", "no-solution": "Find the fault" };
    const solve = () => this.#correct({});
    fill(
      this.#actions,
      solution &&
        button(`${this.#revealed ? "Hide" : "Show"} solution`, toggle, { class: "primary", "data-key": "main" }),
      state &&
        !solution &&
        button((!this.#card.byHand && again[status]) || "Solve again", solve, { "data-key": "main" }),
      this.#history.length > 0 && button("Undo", () => this.#undo(), { "data-key": "undo" }),
    );
  }

  #renderDetails() {
    const card = this.#card;
    const choices = card.genre ? this.#genres : [["", "Choose one"], ...this.#genres];
    const genre = select("Genre", choices, card.genre ?? "", (slug) => slug && this.#changeGenre(slug));
    genre.dataset.key = "genre";
    const typing = [...this.#fields.querySelectorAll("input, textarea")].filter(
      (each) => each.value !== each.defaultValue,
    );
    fill(
      this.#fields,
      element("div", { class: "field" }, element("span", { class: "label" }, "Genre"), genre),
      (card.details ?? []).map((field) => control(field, card, (at, text) => this.#correct({ at, text }))),
    );
    // What is typed but not yet set outlives a new card, unless that card changes the same field.
    for (const input of this.#fields.querySelectorAll("input, textarea")) {
      const old = typing.find((each) => each.dataset.key === input.dataset.key);
      if (old?.defaultValue === input.defaultValue) input.value = old.value;
    }
    const stem = card.title
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-|-$/g, "");
    fill(
      this.#exports,
      Object.entries(card.files ?? {}).map(([kind, text]) =>
        button(`Download .${kind}`, () => download(`${stem}.${kind}`, text)),
      ),
      Object.entries(card.links ?? {}).map(([name, href]) =>
        element("a", { class: "button", href, target: "_blank", rel: "noreferrer" }, `Open in ${name}`),
      ),
    );
  }

  #openEditor(spot, typed) {
    const [name, ...fields] = this.#card.spots[spot];
    if (!fields.length) return;
    this.#spot = spot;
    const change = async (at, text) =>
      (await this.#correct({ at, text })) && this.#spot === spot && this.#closeEditor();
    const chosen = typed === undefined ? null : shortcut(fields[0], this.#card, typed);
    if (chosen !== null) return void this.#correct({ at: fields[0][0], text: chosen });
    const top = element(
      "div",
      { class: "row" },
      element("h4", {}, name),
      button("Close", () => this.#closeEditor()),
    );
    const controls = fields.map((field) => control(field, this.#card, change));
    fill(this.#editor, top, controls);
    fill(this.#error);
    this.#editor.hidden = false;
    choose(this.#board, spot);
    const input = controls[0].querySelector("input, textarea");
    // Where buttons may do, a phone's keyboard would only be in the way.
    const wantsInput =
      typed || matchMedia("(hover: hover)").matches || controls[0].querySelectorAll(".choices *").length < 2;
    if (input && wantsInput) {
      if (typed) input.value = typed;
      input.focus({ preventScroll: true });
      if (!typed && input.matches("input")) input.select();
    } else {
      (controls[0].querySelector("[aria-pressed=true]") ?? controls[0].querySelector("button")).focus({
        preventScroll: true,
      });
    }
    this.#editor.scrollIntoView({ block: "nearest" });
  }

  #closeEditor() {
    const hadFocus = this.#editor.contains(document.activeElement);
    this.#editor.hidden = true;
    const target = choose(this.#board, this.#spot);
    choose(this.#board, null);
    if (hadFocus) target?.focus({ preventScroll: true });
  }

  #changeGenre(genre) {
    this.#closeEditor();
    // Reading the picture again would lose what was corrected by hand.
    if (this.#reread && !this.#card.byHand) this.#follow((signal) => this.#reread(genre, signal), false);
    else this.#correct({ genre });
  }

  #correct(change) {
    return this.#follow((signal) => api.correct({ state: this.#card.state, ...change }, signal), true);
  }

  /**
   * Shows the cards of a request, and resolves to whether it gave one. Each request builds on the first card of the
   * one before, and ends the rest of that one's work.
   */
  #follow(request, byHand) {
    this.#queue = this.#queue.then(() => new Promise((accept) => this.#show(request, byHand, accept)));
    return this.#queue;
  }

  async #show(request, byHand, accept) {
    this.stop();
    const { signal } = (this.#stopper = new AbortController());
    const before = { card: this.#card, lastRead: this.#lastRead };
    let accepted = false;
    let failed = false;
    fill(this.#error);
    this.element.setAttribute("aria-busy", true);
    for await (const event of request(signal)) {
      if (event.type === "failure" || (event.type === "note" && !accepted)) {
        failed = true;
        fill(this.#error, remark("fault", event.message));
        this.#error.scrollIntoView({ block: "nearest" });
      } else if (event.type === "card" && (byHand || !accepted)) {
        if (!accepted && event.state !== before.card.state) this.#history.push(before);
        this.#replace({ ...event, byHand });
        accept((accepted = true));
      }
    }
    accept(accepted);
    if (signal.aborted) return;
    this.element.setAttribute("aria-busy", false);
    if (this.#card.status === "solving") this.#replace({ ...this.#card, status: "timeout", status_name: "Not solved" });
    else if (failed) keepingFocus(this.element, () => this.#renderDetails());
  }

  #replace(card) {
    this.#card = card;
    if (!card.byHand) this.#lastRead = card;
    fill(this.#verdict);
    this.#render();
    this.#changed();
  }

  #undo() {
    this.stop();
    this.#closeEditor();
    fill(this.#error);
    this.element.setAttribute("aria-busy", false);
    const { card, lastRead } = this.#history.pop();
    this.#lastRead = lastRead;
    this.#replace(card);
    if (!this.#history.length) this.#actions.querySelector("button")?.focus({ preventScroll: true });
    if (this.#card.status === "solving") this.#correct({});
  }

  async #checkKey() {
    const card = this.#card;
    const key = this.#key.value;
    fill(this.#verdict, remark("note", "checking…"));
    for await (const event of api.checkKey({ state: card.state, key })) {
      if (card !== this.#card) return;
      const texts = event.messages ?? [event.message].filter(Boolean);
      if (texts.length)
        fill(
          this.#verdict,
          texts.map((text) => remark(event.right ? "right" : "fault", text)),
        );
    }
  }
}

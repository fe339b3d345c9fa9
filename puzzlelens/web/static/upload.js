// One file: how far it has been read, its messages, and its puzzles.

import * as api from "./api.js";
import { changed } from "./changes.js";
import { Puzzle } from "./puzzle.js";
import * as store from "./store.js";

const KINDS = ["upload", "file", "puzzle", "history", "notes"];
const TYPED = /^(Link|Text|Empty grid)$|\.(txt|jsonl?|sd[km]|ss)$/i;

export class Upload {
  id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  added = Date.now();
  name;
  /** The genre, variants and password for the whole file. */
  query;
  /** "sending", "waiting", "reading", and then "done", or "stopped" or "broken" with a part unread. */
  stage = "sending";
  /** What the present reading asks beyond `query`, if the user has asked to read again. */
  again = null;
  lastPage = 0;
  messages = [];
  locked = false;
  /** What its view is set to: the filter, the framing, and whether answers are shown. */
  notes = {};

  puzzles = [];
  progress = null;
  #file;
  #stopper;
  #discarded = false;

  static of(file, query) {
    const upload = Object.assign(new Upload(), { name: file.name.slice(-200), query });
    upload.#file = file;
    upload.keep();
    return upload;
  }

  static async restored(record) {
    const upload = Object.assign(new Upload(), record);
    upload.puzzles = await Puzzle.restoredAll(upload);
    upload.#sort();
    return upload;
  }

  get isBusy() {
    return ["sending", "waiting", "reading"].includes(this.stage);
  }

  get hasPictures() {
    return !TYPED.test(this.name) && !this.locked;
  }

  /** The puzzles, and then the examples. */
  get listed() {
    return [false, true].flatMap((wanted) => this.puzzles.filter((puzzle) => puzzle.isExample === wanted));
  }

  save(values = {}) {
    const { puzzles, progress, ...record } = this;
    return this.#discarded ? null : store.put({ [`upload/${this.id}`]: record, ...values });
  }

  async keep() {
    this.#discarded = false;
    this.save(Object.assign({}, ...this.puzzles.map((puzzle) => puzzle.records())));
    // Not every browser can store a Blob, and a chosen file may be moved later.
    const bytes = await this.#file.arrayBuffer().catch(() => null);
    if (bytes) await this.save({ [`file/${this.id}`]: bytes });
  }

  /** Takes it out of the browser's store. While the page is open, `keep` can put it back. */
  async discard() {
    this.stop();
    this.#discarded = true;
    await this.#content();
    await store.remove(...KINDS.map((kind) => `${kind}/${this.id}`));
  }

  stop() {
    if (!this.isBusy) return;
    this.#stopper?.abort();
    this.#setStage("stopped");
  }

  /** Reads anew. A `query` holds for the whole file from now on, and `once` only for this reading. */
  readAgain(query, once = {}) {
    Object.assign(this.query, query);
    this.again = once;
    if (!once.page) this.lastPage = 0;
    this.messages = this.messages.filter(({ page }) => page && once.page && page !== once.page);
    return this.read();
  }

  /** Reads what is still unread. */
  async read() {
    this.#stopper?.abort();
    const { signal } = (this.#stopper = new AbortController());
    const query = { first_page: this.lastPage || null, ...this.again };
    const seen = new Map();
    let end = "done";
    this.messages = this.messages.filter(({ again }) => !again);
    this.locked = false;
    this.#setStage("sending");
    for await (const event of api.read(await this.#content(), this.#asking(query), signal)) {
      if (event.type === "waiting") this.stage = "waiting";
      else if (event.type === "started") this.stage = "reading";
      else if (event.type === "progress") this.progress = event.done / event.total;
      else if (event.type === "card") this.#take(event, seen);
      else if (event.message) this.#tell(event);
      if (event.again) end = "broken";
      changed();
    }
    if (signal.aborted) return;
    if (end === "done") this.again = null;
    this.#setStage(end);
  }

  /** The events of reading one puzzle again, with only the card that lies nearest to its old place. */
  async *readOne(origin, query, signal) {
    const asked = this.#asking({ ...this.placeOf(origin), ...query });
    const others = [];
    let nearest;
    for await (const event of api.read(await this.#content(), asked, signal)) {
      if (event.type !== "card") others.push(event);
      else if (!nearest || gap(event.origin, origin) < gap(nearest.origin, origin)) nearest = event;
    }
    const nothing = { type: "failure", message: "no puzzle was found there" };
    yield nearest ?? { ...nothing, ...others.findLast((event) => event.message), type: "failure" };
  }

  /** A whole page or photo, or a failure. */
  async picture(place) {
    return api.first("page", api.page(await this.#content(), this.#asking(place)));
  }

  placeOf({ file, page }) {
    return { page, member: file === this.name ? null : file };
  }

  #asking(query) {
    return { name: this.name, ...this.query, ...query };
  }

  async #content() {
    return (this.#file ??= new Blob([(await store.get(`file/${this.id}`)) ?? ""]));
  }

  #setStage(stage) {
    this.stage = stage;
    this.progress = null;
    this.save();
    changed();
  }

  #tell({ type, message, page, locked, again }) {
    this.locked ||= Boolean(locked);
    if (!this.messages.some((old) => old.message === message && old.page === page)) {
      this.messages = [...this.messages, { type, message, page, again }];
    }
  }

  /** A page may be read twice, so a card is told from others by its place and by how many came from there before. */
  #take(card, seen) {
    const { file, page, spot } = card.origin;
    const where = JSON.stringify([file, page, spot]);
    seen.set(where, (seen.get(where) ?? 0) + 1);
    const place = `${where}${seen.get(where)}`;
    const old =
      this.puzzles.find((puzzle) => puzzle.place === place) ??
      (this.again?.page && this.puzzles.find((puzzle) => covers(puzzle.card.origin, card.origin)));
    const query = { ...this.query, ...this.again };
    if (spot && file === this.name && !this.again?.page) this.lastPage = page;
    if (!old) this.puzzles.push(Puzzle.of(this, this.puzzles.length + 1, place, card, query));
    else if (this.again && !old.card.edited) old.replace(card, query);
    this.#sort();
  }

  #sort() {
    const files = [...new Set(this.puzzles.sort((a, b) => a.number - b.number).map(({ card }) => card.origin.file))];
    const rank = ({ card }) => files.indexOf(card.origin.file);
    this.puzzles.sort((a, b) => rank(a) - rank(b) || a.card.origin.page - b.card.origin.page);
  }
}

const centre = (origin) => origin.spot.split(",").map(Number);

function gap(one, other) {
  const [[x0, y0], [x1, y1]] = [centre(one), centre(other)];
  return Math.hypot(x1 - x0, y1 - y0);
}

function covers(old, found) {
  if (old.file !== found.file || old.page !== found.page || !old.corners) return false;
  return centre(found).every((length, axis) => {
    const lengths = old.corners.map((corner) => corner[axis]);
    return Math.min(...lengths) <= length && length <= Math.max(...lengths);
  });
}

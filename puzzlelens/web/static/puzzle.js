// One puzzle: its present card, the changes that are on their way, its history, and the user's own work on it.
// A change is a request for api/correct, or `{ read: query }` to read it from its picture again.

import * as api from "./api.js";
import { changed } from "./changes.js";
import * as store from "./store.js";

const MOST_UNDOS = 30;
// The server kills a worker whose request is closed, and the next would have to start cold.
const GRACE_MS = 1500;

export class Puzzle {
  upload;
  number;
  place;
  card;
  pending = [];
  /** The last verdict on a key, hint and grade. Each counts only for the `state` that it names. */
  work = {};
  past = [];
  future = [];
  /** What its view is set to, and what is typed there but not yet sent. */
  notes = { drafts: {} };
  /** Why the last change was not made. */
  error = null;
  #run = null;
  #sending = null;
  #waiting = new Map();

  static of(upload, number, place, card, query) {
    const puzzle = Object.assign(new Puzzle(), { upload, number, place, card: asRead(card, query) });
    upload.save(puzzle.records());
    return puzzle;
  }

  static async restoredAll(upload) {
    const parts = await Promise.all(["puzzle", "history", "notes"].map((kind) => store.all(`${kind}/${upload.id}/`)));
    const numbers = parts[0].map(({ number }) => number);
    const own = (number) => parts.flat().filter((record) => record.number === number);
    return numbers.map((number) => Object.assign(new Puzzle(), { upload }, ...own(number)));
  }

  get href() {
    return `#/${this.upload.id}/${this.number}`;
  }

  get isExample() {
    return this.card.origin.role === "example";
  }

  get isBusy() {
    return this.#run !== null;
  }

  get isEarned() {
    return Boolean(this.current("verdict")?.right) || this.current("grade")?.verdict === "correct";
  }

  get canUndo() {
    return this.pending.length + this.past.length > 0;
  }

  /** All that the answer rests on. A solution proves only the puzzle as drawn, which may not be the one printed. */
  get caveats() {
    const { solution, caveats, edited, origin } = this.card;
    const unproven = origin.picture && (edited || !origin.solved);
    const asDrawn = "it is solved as it is drawn here: compare that with the picture";
    return solution ? [...(origin.caveats ?? []), ...caveats, ...(unproven ? [asDrawn] : [])] : [];
  }

  current(kind) {
    return this.work[kind]?.state === this.card.state ? this.work[kind] : undefined;
  }

  record(kind, event, state = this.card.state) {
    this.work[kind] = event && { ...event, state };
    this.#save("puzzle");
  }

  note(notes) {
    Object.assign(this.notes, notes);
    this.#save("notes");
  }

  records(...kinds) {
    const { number, place, card, pending, work, past, future, notes } = this;
    const parts = Object.entries({
      puzzle: { place, card, pending, work },
      history: { past, future },
      notes: { notes },
    });
    const wanted = parts.filter(([kind]) => !kinds.length || kinds.includes(kind));
    return Object.fromEntries(
      wanted.map(([kind, part]) => [`${kind}/${this.upload.id}/${number}`, { number, ...part }]),
    );
  }

  /** Resolves to whether the change was made. Each builds on the first card of the one before. */
  change(change) {
    this.future = [];
    return this.#enqueue(change);
  }

  /** Reading the picture again would lose what was corrected by hand. */
  changeGenre({ genre, variants }) {
    const { origin, edited, state } = this.card;
    if (origin.spot && !edited) return this.change({ read: { ...origin.framing, genre, variants, spot: origin.spot } });
    return state ? this.change({ genre, variants }) : this.upload.readAgain({ genre, variants });
  }

  replace(card, query) {
    this.#abandon();
    this.future = [];
    this.#advance(asRead(card, query));
    this.#save("puzzle", "history");
  }

  /** Goes on with the changes that wait, or with a solving that was cut short. */
  resume() {
    if (this.#sending) return;
    if (this.pending.length) this.#follow((this.#sending = this.pending[0]));
    else if (this.card.status === "solving" && !this.isBusy) this.#follow(null);
  }

  retry() {
    this.error = null;
    this.resume();
    changed();
  }

  /** Looks for the fault and its mends, if that is still to do. */
  diagnose() {
    const { status, incomplete, mends, guessed, state } = this.card;
    const faulty = incomplete || ["multiple", "no-solution"].includes(status);
    if (state && faulty && !mends && !guessed && !this.isBusy && !this.error) this.#follow(null);
  }

  undo() {
    if (!this.pending.length) return this.#travel(this.past, this.future);
    const change = this.pending.at(-1);
    if (change === this.#sending) this.#abandon();
    this.future.push({ change });
    this.error = null;
    this.#finish(change, false);
  }

  redo() {
    if (this.future.at(-1)?.change) this.#enqueue(this.future.pop().change);
    else if (!this.pending.length) this.#travel(this.future, this.past);
  }

  #enqueue(change) {
    const made = new Promise((resolve) => this.#waiting.set(change, resolve));
    this.pending.push(change);
    this.resume();
    this.#save("puzzle");
    return made;
  }

  #travel(from, to) {
    if (!from.length) return;
    this.#abandon();
    to.push(this.card);
    this.card = from.pop();
    this.error = null;
    this.resume();
    this.#save("puzzle", "history");
  }

  #advance(card) {
    // Only a reading of the whole section can tell that its example went wrong.
    if (card.genre === this.card.genre && !card.origin.caveats?.length) card.origin.caveats = this.card.origin.caveats;
    this.past = [...this.past, this.card].slice(-MOST_UNDOS);
    this.card = card;
  }

  #abandon() {
    const run = this.#run;
    this.#run = this.#sending = null;
    if (run) setTimeout(() => run.abort(), GRACE_MS);
  }

  /** With no change, the puzzle is solved as it is. */
  async #follow(change) {
    const sending = this.#sending;
    this.#abandon();
    const run = new AbortController();
    [this.#run, this.#sending, this.error] = [run, sending, null];
    const { origin, state } = this.card;
    const events = change?.read
      ? this.upload.readOne(origin, change.read, run.signal)
      : api.correct({ state, ...change }, run.signal);
    for await (const event of events) {
      if (run !== this.#run) continue;
      if (event.type === "failure") this.error = event;
      if (event.type !== "card" || (!change && event.status === "solving")) continue;
      const card = change?.read ? asRead(event, change.read) : { ...event, origin };
      if (this.#sending) {
        this.#advance(card);
        this.#finish(change, true);
      } else {
        this.card = card;
        this.#save("puzzle");
      }
    }
    if (run === this.#run) this.#end();
  }

  /** A change that did not reach the server stays, to be sent again. One that was refused is dropped. */
  #end() {
    const change = this.#sending;
    this.#run = this.#sending = null;
    if (change && !this.error?.again) {
      const { error } = this;
      this.#finish(change, false);
      this.error = error;
    }
    changed();
  }

  #finish(change, made) {
    this.pending = this.pending.filter((each) => each !== change);
    if (change === this.#sending) this.#sending = null;
    this.#waiting.get(change)?.(made);
    this.#waiting.delete(change);
    this.resume();
    this.#save("puzzle", "history");
  }

  #save(...kinds) {
    this.upload.save(this.records(...kinds));
    changed();
  }
}

/** A card that comes from a picture or file, with what later cards need to know of that reading. */
function asRead(card, { turn, crop, size, corners }) {
  const problems = card.status === "unreadable" && !card.incomplete ? card.remarks : [];
  const origin = { ...card.origin, solved: card.status === "solved", problems, framing: { turn, crop, size, corners } };
  return { ...card, origin };
}

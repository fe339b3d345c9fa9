// All uploads, the newest first.

import { changed } from "./changes.js";
import { notice } from "./dom.js";
import * as store from "./store.js";
import { Upload } from "./upload.js";

export const uploads = [];

/** Brings back what the browser has kept, and goes on with whatever was under way. */
export async function restore() {
  uploads.push(...(await Promise.all((await store.all("upload/")).map(Upload.restored))));
  sort();
  for (const puzzle of uploads.flatMap((upload) => upload.puzzles)) puzzle.resume();
  readInTurn(uploads.filter((upload) => upload.isBusy));
}

export function add(files, query) {
  const added = files.map((file) => Upload.of(file, query));
  uploads.unshift(...added);
  readInTurn(added);
  return added;
}

export async function remove(upload) {
  if (!uploads.includes(upload)) return;
  uploads.splice(uploads.indexOf(upload), 1);
  changed();
  await upload.discard();
  notice(`${upload.name} was removed.`, "Undo", async () => {
    uploads.push(upload);
    sort();
    await upload.keep();
    changed();
  });
}

export async function clear() {
  notice();
  await Promise.all(uploads.splice(0).map((upload) => upload.discard()));
  await store.remove("");
  changed();
}

function sort() {
  uploads.sort((a, b) => b.added - a.added);
}

/** One after another, so that many files do not fill the server's queue. */
async function readInTurn(waiting) {
  for (const upload of waiting) if (upload.isBusy) await upload.read();
}

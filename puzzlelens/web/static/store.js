// What the browser keeps between visits, in IndexedDB. A key is a kind of record and an id, as in "file/3f2a".

import { notice } from "./dom.js";

const SHELF = "kept";
let opening;
let warned = false;

function database() {
  return (opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("puzzlelens", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }));
}

/** Where the browser will keep nothing, the page still works, and says so once. */
async function transact(mode, act) {
  try {
    const transaction = (await database()).transaction(SHELF, mode);
    const request = act(transaction.objectStore(SHELF));
    if (mode === "readwrite") transaction.commit?.();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return request?.result;
  } catch {
    if (!warned) notice("This browser has no room or no leave to keep your work: a reload would lose it.");
    warned = true;
  }
}

const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Keeps several values by their keys, all or none. */
export function put(values) {
  return transact("readwrite", (shelf) => Object.entries(values).forEach(([key, value]) => shelf.put(value, key)));
}

export const get = (key) => transact("readonly", (shelf) => shelf.get(key));
export const all = async (prefix) => (await transact("readonly", (shelf) => shelf.getAll(under(prefix)))) ?? [];

export function remove(...prefixes) {
  return transact("readwrite", (shelf) => prefixes.forEach((prefix) => shelf.delete(under(prefix))));
}

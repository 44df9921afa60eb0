// Keeps the data folder in IndexedDB. Each answer's changes are one transaction.

/** @import { Change } from "./types.js" */

const [NAME, FORMAT] = ["dotwords", 1];
const [FILES, TABS] = ["files", "tabs"];
const OPEN_MS = 5000;

const thisTab = Math.random();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {Change[]} */
let unsaved = [];

export class TakenOver extends Error {}

/** @param {IDBTransaction} transaction */
const ended = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new TakenOver());
  });

/**
 * Every stored file, or null if the browser keeps nothing. From now on only this tab may write.
 * @returns {Promise<Change[] | null>}
 */
export async function load() {
  try {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => [FILES, TABS].map((it) => request.result.createObjectStore(it));
    await new Promise((resolve, reject) => {
      [request.onsuccess, request.onerror] = [resolve, reject];
      setTimeout(reject, OPEN_MS);
    });
    // On a full disk this fails, and what is stored must still be read.
    const claiming = request.result.transaction(TABS, "readwrite");
    claiming.objectStore(TABS).put(thisTab, "writer");
    const isClaimed = await ended(claiming).then(() => true, () => false);
    const reading = request.result.transaction(FILES);
    const [paths, contents] = [reading.objectStore(FILES).getAllKeys(), reading.objectStore(FILES).getAll()];
    await ended(reading);
    if (isClaimed) database = request.result;
    return paths.result.map((path, at) => [String(path), contents.result[at]]);
  } catch {
    return null;
  }
}

/**
 * Stores these changes, with any that failed before. False if it could not.
 * Throws TakenOver if another tab has begun to write, as it can where there are no Web Locks.
 * @param {Change[]} changes
 */
export async function save(changes) {
  const fresh = new Set(changes.map(([path]) => path));
  unsaved = [...unsaved.filter(([path]) => !fresh.has(path)), ...changes];
  if (!database || !unsaved.length) return Boolean(database);
  try {
    const writing = database.transaction([FILES, TABS], "readwrite", { durability: "strict" });
    const writer = writing.objectStore(TABS).get("writer");
    let isOurs = true;
    writer.onsuccess = () => {
      isOurs = writer.result === thisTab;
      if (!isOurs) writing.abort();
    };
    const files = writing.objectStore(FILES);
    for (const [path, bytes] of unsaved) {
      if (bytes) files.put(bytes, path);
      else [path, IDBKeyRange.bound(`${path}/`, `${path}0`, false, true)].forEach((it) => files.delete(it));
    }
    await ended(writing).catch((error) => Promise.reject(isOurs ? new Error(error) : error));
    unsaved = [];
    return true;
  } catch (error) {
    if (error instanceof TakenOver) throw error;
    return false;
  }
}

/**
 * Waits until no other tab has Dotwords open, and keeps it from them until this one closes.
 * @param {() => void} onWaiting
 */
export const haveAlone = (onWaiting) =>
  new Promise((resolve) => {
    const slow = setTimeout(onWaiting, 1000); // A reload lets go within that.
    const hold = () => {
      clearTimeout(slow);
      resolve(undefined);
      return new Promise((release) => addEventListener("pagehide", release));
    };
    if (navigator.locks) navigator.locks.request(NAME, hold).catch(hold);
    else hold();
  });

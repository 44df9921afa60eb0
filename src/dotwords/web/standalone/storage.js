// Keeps the data folder in IndexedDB. Each answer's changes are one transaction.

/** @import { Change } from "./types.js" */

const [NAME, FORMAT] = ["dotwords", 1];
const [FILES, TABS] = ["files", "tabs"];
const OPEN_MS = 5000;

const thisTab = Math.random();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {Map<Change[0], Change[1]>} The whole folder, in case the browser empties the database. */
const everything = new Map();
/** @type {Map<Change[0], Change[1]>} */
const unsaved = new Map();

export class TakenOver extends Error {}

/** @param {IDBTransaction} transaction */
const ended = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => [FILES, TABS].map((it) => request.result.createObjectStore(it));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, OPEN_MS);
  });

/**
 * Every stored file, or null if the browser keeps nothing. From now on only this tab may write.
 * @returns {Promise<Change[] | null>}
 */
export async function load() {
  try {
    const opened = await open();
    // On a full disk this fails, and what is stored must still be read.
    const claiming = opened.transaction(TABS, "readwrite");
    claiming.objectStore(TABS).put(thisTab, "writer");
    const isClaimed = await ended(claiming).then(() => true, () => false);
    const reading = opened.transaction(FILES);
    const [paths, contents] = [reading.objectStore(FILES).getAllKeys(), reading.objectStore(FILES).getAll()];
    await ended(reading);
    if (isClaimed) database = opened;
    paths.result.forEach((path, at) => everything.set(String(path), contents.result[at]));
    return [...everything];
  } catch {
    return null;
  }
}

/**
 * Stores these changes, with any that failed before. If it cannot, it gives the id of a notice.
 * Throws TakenOver if another tab has begun to write, as it can where there are no Web Locks.
 * @param {Change[]} changes
 * @returns {Promise<"" | "full" | "unsaved">}
 */
export async function save(changes) {
  if (!database) return "unsaved";
  for (const [path, bytes] of changes) {
    // Each goes to the end, since a folder that is removed takes with it what came before.
    for (const files of [everything, unsaved]) files.delete(path), files.set(path, bytes);
  }
  if (!unsaved.size) return "";
  try {
    await write(database).catch(async () => {
      // A browser may close the connection at any time, as Safari does in the background.
      database?.close();
      await write((database = await open()));
    });
    unsaved.clear();
    return "";
  } catch (error) {
    if (error instanceof TakenOver) throw error;
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unsaved";
  }
}

/** @param {IDBDatabase} opened */
async function write(opened) {
  const writing = opened.transaction([FILES, TABS], "readwrite", { durability: "strict" });
  const [files, tabs] = [writing.objectStore(FILES), writing.objectStore(TABS)];
  const writer = tabs.get("writer");
  let isOurs = true;
  writer.onsuccess = () => {
    const wasEmptied = writer.result === undefined;
    isOurs = wasEmptied || writer.result === thisTab;
    if (!isOurs) return writing.abort();
    if (wasEmptied) tabs.put(thisTab, "writer");
    for (const [path, bytes] of wasEmptied ? everything : unsaved) {
      if (bytes) files.put(bytes, path);
      else [path, IDBKeyRange.bound(`${path}/`, `${path}0`, false, true)].forEach((it) => files.delete(it));
    }
  };
  await ended(writing).catch((error) => Promise.reject(isOurs ? error : new TakenOver()));
}

/**
 * Waits until no other tab has Dotwords open, and keeps it from them until this one closes.
 * @param {boolean} takesOver Whether to stop any other tab, and not wait.
 * @param {() => void} onWaiting
 * @param {() => void} onTakenOver
 */
export const haveAlone = (takesOver, onWaiting, onTakenOver) =>
  new Promise((resolve) => {
    const slow = setTimeout(onWaiting, 1000); // A reload lets go within that.
    let isHeld = false;
    const hold = () => {
      clearTimeout(slow);
      isHeld = true;
      resolve(undefined);
      return new Promise((release) => addEventListener("pagehide", release));
    };
    if (navigator.locks) navigator.locks.request(NAME, { steal: takesOver }, hold).catch(() => (isHeld ? onTakenOver() : hold()));
    else hold();
  });

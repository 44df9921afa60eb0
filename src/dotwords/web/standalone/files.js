// Python's files lie in memory. This notes which have changed, so that the page can store them.

/** @import { Change } from "./types.js" */

export const HOME = "/dotwords";

/**
 * @param {any} FS
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes);
}

/**
 * Watches the data folder. Returns a function that gives the changes since it was last called.
 * @param {any} FS
 */
export function watch(FS) {
  /** @type {Set<string>} */
  const touched = new Set();
  /** @type {Record<string, (...given: any[]) => string[]>} */
  const pathsOf = {
    write: (stream) => [stream.path],
    ftruncate: (descriptor) => [FS.getStream(descriptor).path],
    rename: (from, to) => [from, to],
    unlink: (path) => [path],
  };
  for (const [name, paths] of Object.entries(pathsOf)) {
    const own = FS[name];
    FS[name] = (/** @type {any[]} */ ...given) => {
      for (const path of paths(...given)) if (path?.startsWith(`${HOME}/`)) touched.add(path);
      return own.apply(FS, given);
    };
  }

  /**
   * @param {string} path
   * @returns {Change[]}
   */
  function changesAt(path) {
    const { exists, object } = FS.analyzePath(path);
    if (!exists || !FS.isDir(object.mode)) {
      return [[path.slice(HOME.length + 1), exists ? FS.readFile(path) : null]];
    }
    /** @type {string[]} */
    const names = FS.readdir(path);
    return names.filter((name) => !/^\.\.?$/.test(name)).flatMap((name) => changesAt(`${path}/${name}`));
  }

  return () => {
    const changes = [...touched].flatMap(changesAt);
    touched.clear();
    return changes;
  };
}

// What passes between the page and its two workers.

/**
 * @typedef {[path: string, bytes: Uint8Array<ArrayBuffer> | null]} Change Null removes a path.
 * @typedef {Record<"python.wasm" | "dotwords.bin", string | ArrayBuffer>} Parts Addresses, or bytes.
 *
 * @typedef {{do: "boot", parts: Parts, files: Change[] | null}
 *   | {do: "frame", text: string}
 *   | {do: "upload", name: string, bytes: ArrayBuffer}
 *   | {do: "lasts", lasts: boolean}
 *   | {do: "think" | "thought", bytes: Uint8Array}} ToWorker
 *
 * @typedef {{do: "ready"}
 *   | {do: "failed"}
 *   | {do: "frame", text: string, changes: Change[]}
 *   | {do: "save", changes: Change[]}
 *   | {do: "download", name: string, bytes: Uint8Array<ArrayBuffer>}
 *   | {do: "think" | "thought", bytes: Uint8Array}} FromWorker
 *
 * @typedef {object} Build What the build script knows, and the page does not.
 * @property {() => Promise<Parts>} parts
 * @property {() => Worker} newWorker
 */

export {};

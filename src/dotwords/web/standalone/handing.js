// Files come in by the browser's picker or by pasting, and go out as downloads.

import { showNotice } from "../page/talk/answers.js";
import { byId, inputById } from "../page/dom.js";
import { notice } from "../page/look.js";
import { files } from "../page/views/forms.js";

const MOST_BYTES = 200_000_000; // The largest file that anything reads.

/**
 * @param {(name: string, bytes: ArrayBuffer) => void} upload
 * @param {(line: string) => void} send
 */
export function listen(upload, send) {
  files.take = async (file) => {
    // The name may be typed, so it is kept to what a line can hold unchanged.
    const name = file.name.replace(/[^\p{L}\p{N}.-]+/gu, "-").slice(-100);
    const bytes = file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => null);
    if (bytes) upload(name, bytes);
    else showNotice(notice(file.size > MOST_BYTES ? "too-large" : "unreadable"));
    return bytes ? `./${name}` : "";
  };
  /** @param {File | undefined} file */
  const take = async (file) => {
    const name = file && (await files.take(file));
    if (name) send(name);
  };
  byId("file").addEventListener("change", async () => {
    await take(inputById("file").files?.[0]);
    inputById("file").value = "";
  });
  const pasteAsFile = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (byId("file-part").hidden || !text) return;
    event.preventDefault();
    event.stopPropagation();
    take(new File([text], "pasted.txt"));
  };
  byId("move").addEventListener("paste", pasteAsFile, true);
  byId("use-pasted").addEventListener("click", () => {
    take(new File([inputById("pasted").value], "pasted.txt"));
    inputById("pasted").value = "";
  });
}

/**
 * Downloads a file, and leaves a link to it for a browser that wants a tap first.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = /** @type {HTMLAnchorElement} */ (byId("download"));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = link.textContent = name;
  byId("download-part").hidden = false;
  link.click();
  const shared = { files: [new File([bytes], name, { type: "text/plain" })] };
  byId("share-file").hidden = !navigator.canShare?.(shared);
  byId("share-file").onclick = () => navigator.share(shared).then(() => showNotice(notice("shared")), () => {});
}

// Files come in by the browser's picker or by pasting, and go out as downloads.

import { showNotice } from "../page/talk/answers.js";
import { byId, inputById } from "../page/dom.js";
import { notice } from "../page/look.js";

const MOST_BYTES = 200_000_000; // The largest file that anything reads.

/** @param {(name: string, bytes: ArrayBuffer) => void} upload */
export function listen(upload) {
  /** @param {File | undefined} file */
  const take = async (file) => {
    if (!file) return;
    if (file.size > MOST_BYTES) return showNotice(notice("too-large"));
    try {
      // The name is then typed, so it is kept to what a line can hold unchanged.
      upload(file.name.replace(/[^\p{L}\p{N}.-]+/gu, "-").slice(-100), await file.arrayBuffer());
    } catch {
      showNotice(notice("unreadable"));
    }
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
  const files = [new File([bytes], name, { type: "text/plain" })];
  byId("share-file").hidden = !navigator.canShare?.({ files });
  byId("share-file").onclick = () => navigator.share({ files }).then(() => showNotice(notice("shared")), () => {});
}

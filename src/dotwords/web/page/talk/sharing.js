// Passes a result on, by the device's share sheet or else the clipboard.

import { notice } from "../look.js";
import { showNotice } from "./answers.js";

/** @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
    return showNotice(notice("shared"));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  showNotice(notice((await copy(text)) ? "copied" : "not-copied"));
}

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  // A host on a school network is not a secure page, and has no such clipboard.
  const put = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", put);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", put);
  return isCopied;
}

// Passes a result or a link on, by the device's share sheet or else the clipboard.

import { byId } from "../dom.js";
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
  await copy(text);
}

/** @param {string} text */
export async function copy(text) {
  byId("news").replaceChildren(); // A second copy is told too.
  showNotice(notice((await putOnClipboard(text)) ? "copied" : "not-copied"));
}

/** @param {string} text */
async function putOnClipboard(text) {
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

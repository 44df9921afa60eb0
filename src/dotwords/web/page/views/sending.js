// A link to pass on: buttons that share and copy it, the link itself, and any QR code.

import { drawSvg, make } from "../dom.js";
import { button, notice, worded } from "../look.js";
import { copy, share } from "../talk/sharing.js";

/**
 * Presses the button of an answer's link, if the line is its name. True if it is.
 * @param {string} line
 */
export function pressByName(line) {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#sending [data-id]"));
  const named = [...buttons].find((it) => {
    const { text, cells } = notice(it.dataset.id ?? "");
    const names = [text.toLowerCase(), text.split(" ")[0].toLowerCase(), cells?.replace(/^⠠/, "")];
    return names.includes(line.trim().toLowerCase().replace(/^⠠/, "").replace(/(?<=[⠁-⠿]) /g, "\u2800"));
  });
  named?.click();
  return Boolean(named);
}

/** @param {{title?: string, link: string, svg?: string}} sending */
export function drawSending({ title, link, svg }) {
  /**
   * @param {string} id
   * @param {(link: string) => void} act
   */
  const offer = (id, act) => {
    const made = button(notice(id), { "data-id": id, ...(title && { "aria-label": `${notice(id).text}: ${title}` }) });
    made.addEventListener("click", () => act(link));
    return made;
  };
  const buttons = [offer("copy-word", copy), ...("share" in navigator ? [offer("share-word", share)] : [])];
  // Folded, since a screen reader would read out all of it.
  const whole = make("textarea", { class: "link", readonly: "", rows: "4", "aria-label": title ?? notice("link-word").text }, link);
  return make(
    "div",
    { class: "sending" },
    make("div", { class: "buttons" }, ...buttons),
    make("details", {}, make("summary", {}, ...worded(notice("link-word"))), whole),
    // Those of one name open one at a time, so that a camera cannot catch another child's.
    ...(svg ? [make("details", { name: "code", open: "" }, make("summary", {}, "QR code"), drawSvg(svg))] : []),
  );
}

// A link to pass on: buttons that share and copy it, the link itself, and any QR code.

import { drawSvg, make } from "../dom.js";
import { button, notice, worded } from "../look.js";
import { copy, share } from "../talk/sharing.js";

/** @param {{title?: string, link: string, svg?: string}} sending */
export function drawSending({ title, link, svg }) {
  /**
   * @param {string} id
   * @param {(link: string) => void} act
   */
  const offer = (id, act) => {
    const made = button(notice(id), title ? { "aria-label": `${notice(id).text}: ${title}` } : {});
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

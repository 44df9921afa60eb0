// Text only ever enters the page as text nodes, so a name or a chat line cannot become markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Sets an attribute, or with no value removes it.
 * @param {Element} element
 * @param {string} name
 * @param {string | false} value
 */
export const setOrRemove = (element, name, value) =>
  value ? element.setAttribute(name, value) : element.removeAttribute(name);

/**
 * Gives a parent these children, leaving equal ones alone: replacing one would throw a screen
 * reader's cursor off it.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function fill(parent, children) {
  children.forEach((child, at) => {
    const old = parent.children[at];
    if (!old) parent.append(child);
    else if (old.isEqualNode(child)) return;
    else if (child.matches("tbody, tr") && old.tagName === child.tagName) {
      fill(old, [...child.children]);
    } else old.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}

/**
 * Makes these a parent's children, moving none that is already in its place.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null));
}

/**
 * Draws the host's own SVG, in which it has escaped any text.
 * @param {string} svg
 */
export const drawSvg = (svg) => new DOMParser().parseFromString(svg, "text/html").body.children[0];

/**
 * Fills a list, and hides its part of the page while it is empty.
 * @param {string} id
 * @param {Element[]} children
 */
export function fillPart(id, children) {
  (document.getElementById(`${id}-part`) ?? byId(id)).hidden = !children.length;
  fill(byId(id), children);
}

/**
 * The nearest match at or above an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const hit = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

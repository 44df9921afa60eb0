// Text only ever enters the page as text nodes, so a name or a chat line cannot become markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves equal children alone: replacing one would throw a screen reader's cursor off it. */
export function fill(parent, children) {
  children.forEach((child, at) => {
    const old = parent.children[at];
    if (!old) parent.append(child);
    else if (old.isEqualNode(child)) return;
    else if (child.matches("tbody, tr") && old.tagName === child.tagName) {
      fill(old, [...child.children]);
    } else old.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastElementChild.remove();
}

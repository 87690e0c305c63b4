// Building elements. Text only ever goes in as text nodes.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @param {Element} element
 * @param {Attributes} attributes A function listens to the event of its name.
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  build(element, attributes, children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  build(element, attributes, children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return h("button", { type: "button", click, "data-key": label, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, h("h2", {}, title), ...children);
}

/** @param {Event} event The Enter that ends the composing of a Korean syllable does not count. */
export function isEnter(event) {
  return event instanceof KeyboardEvent && event.key === "Enter" && !event.isComposing;
}

/** @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Replaces the children. Focus stays on the element with the same `data-key`, or else nearby.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren();
  build(parent, {}, children);
  if (!key) return;
  const keyed = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-key]:enabled")]);
  (keyed.find((each) => each.dataset.key === key) ?? keyed[0])?.focus({ preventScroll: true });
}

/**
 * A table that scrolls sideways if it must. Its second column names each row.
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  /** @type {(cell: Child, column: number) => HTMLElement} */
  const cellOf = (cell, column) =>
    column === 1 ? h("th", { scope: "row" }, cell) : h("td", {}, cell);
  return h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label },
    h(
      "table",
      { class: "ranking" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row) => h("tr", {}, row.map(cellOf))),
      ),
    ),
  );
}

/**
 * Opens a modal dialog, which goes when it is closed or the page is left.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function dialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { "aria-label": title, close: () => box.remove() },
    h("h2", {}, title),
    ...children,
  );
  part("page").append(box);
  box.showModal();
  return box;
}

/** @param {string} id One of the elements of index.html. */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text For screen readers. */
export function announce(text) {
  if (part("announcer").textContent !== text) part("announcer").textContent = text;
}

// Describing a page, and bringing the document into line with the description. An element that is
// still wanted is kept, so focus, scrolling and typing are never disturbed. Text stays text.

/**
 * A function listens to the event of its name, but `after` is given the element after each drawing.
 * `key` tells an element from its siblings where they may come and go. While `shows` stays the
 * same, the element's children are left as they are, and one that is a function is not called.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((it: any) => unknown)>} Attributes
 * @typedef {{tag: string, attributes: Attributes, children: Child[]}} Drawing
 * @typedef {Drawing | string | number | boolean | null | undefined | Children | (() => Children)} Child
 * @typedef {Child[]} Children
 */

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {Drawing}
 */
export function h(tag, attributes = {}, ...children) {
  return { tag, attributes, children };
}

/** @param {...(string | boolean | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @typedef {ChildNode & {identity?: string, drawn?: Attributes}} Drawn A node, as it was last drawn. */

/** @type {Attributes} */
const NONE = {};
/** @type {(() => unknown)[]} */
const afterwards = [];
/** @type {() => Child} */
let describe = () => null;
/** Tells of each drawing, with the event `drawn`, before any `after`. */
export const drawings = new EventTarget();
let isDue = false;
let isDrawing = false;
/** @type {ReturnType<typeof setTimeout> | undefined} Runs while a drawing is put off. */
let delay;

/**
 * @param {Child[]} children
 * @param {Map<string, Drawing | string>} all Each by what it is known by from one drawing to the next.
 */
function identified(children, path = "", all = new Map()) {
  children.forEach((child, index) => {
    if (Array.isArray(child)) identified(child, `${path}${index}.`, all);
    else if (typeof child === "function") identified(child(), `${path}${index}.`, all);
    else if (child && typeof child === "object")
      all.set(`${path}${child.attributes.key ?? index} ${child.tag}`, child);
    else if ((child && child !== true) || child === 0) all.set(`${path}${index}`, String(child));
  });
  return all;
}

/** @param {Event} event */
function handle(event) {
  const listener = /** @type {Drawn} */ (event.currentTarget).drawn?.[event.type];
  if (typeof listener !== "function") return;
  redraw();
  const work = isDrawing ? null : listener(event);
  if (work instanceof Promise) work.finally(redraw);
}

/**
 * @param {any} element
 * @param {string} name
 * @param {Attributes[string]} before
 * @param {Attributes[string]} value
 */
function setAttribute(element, name, before, value) {
  if (typeof value === "function") {
    if (name === "after") afterwards.push(() => value(element));
    else if (typeof before !== "function") element.addEventListener(name, handle);
  } else if (
    name === "checked" ||
    (name === "value" && /^(INPUT|TEXTAREA|SELECT)$/.test(element.tagName))
  ) {
    const wanted = name === "checked" ? Boolean(value) : String(value ?? "");
    if (element[name] !== wanted) element[name] = wanted;
  } else if (value !== before && name !== "key" && name !== "shows") {
    if (value || value === 0 || value === "")
      element.setAttribute(name, value === true ? "" : value);
    else if (before !== undefined) element.removeAttribute(name);
  }
}

/**
 * @param {Drawn} node
 * @param {Drawing | string} child
 */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const [before, now] = [node.drawn ?? NONE, child.attributes];
  if (!before.shows || before.shows !== now.shows)
    patch(/** @type {Element} */ (node), child.children);
  for (const name in before) if (!(name in now)) setAttribute(node, name, before[name], undefined);
  for (const name in now) setAttribute(node, name, before[name], now[name]);
  node.drawn = now;
}

/**
 * @param {Element} parent
 * @param {Drawing | string} child
 * @returns {Drawn}
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  return document.createElementNS(
    child.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI,
    child.tag,
  );
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function patch(parent, children) {
  const wanted = identified(children);
  /** @type {Map<string, Drawn> | undefined} */
  let kept;
  for (let node = parent.firstChild, after; node; node = after) {
    after = node.nextSibling;
    const { identity = "" } = /** @type {Drawn} */ (node);
    if (wanted.has(identity)) (kept ??= new Map()).set(identity, node);
    else node.remove();
  }
  let next = parent.firstChild;
  wanted.forEach((child, identity) => {
    const node = kept?.get(identity) ?? create(parent, child);
    node.identity = identity;
    update(node, child);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}

function draw() {
  if (!isDue) return;
  const focused = document.activeElement;
  isDue = false;
  isDrawing = true;
  try {
    patch(document.body, [describe()]);
    // Moving an element takes the focus from it.
    if (
      document.activeElement !== focused &&
      document.activeElement === document.body &&
      focused instanceof HTMLElement
    )
      focused.focus({ preventScroll: true });
  } finally {
    isDrawing = false;
  }
  drawings.dispatchEvent(new Event("drawn"));
  for (const work of afterwards.splice(0)) work();
}

/** Draws the page again, once the work in hand is done. Every event's handler is followed by this. */
export function redraw() {
  clearTimeout(delay);
  delay = undefined;
  if (!isDue) queueMicrotask(draw);
  isDue = true;
}

/** Puts off a drawing that an answer is about to outdate, until the next one or the person's next act. */
export function putOffDrawing() {
  isDue = false;
  delay ??= setTimeout(redraw, 150);
}

/** Waits until what has been drawn is on the screen, if the page is. */
export async function painted() {
  if (!document.hidden)
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** @param {() => Child} body */
export function mount(body) {
  describe = body;
  for (const act of ["pointerdown", "keydown"])
    window.addEventListener(act, () => delay && redraw(), { capture: true });
  redraw();
}

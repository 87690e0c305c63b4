// Which key this tab uses: the newest that it has been given and that the server has not refused.
// A watch link holds for its own tab, so it does not cost a scorer their key in the others.

/** @param {Storage} storage */
function keyIn(storage) {
  return { storage, key: storage.getItem("key") ?? "", at: Number(storage.getItem("key-at")) };
}

function newest() {
  const [own, shared] = [keyIn(sessionStorage), keyIn(localStorage)];
  return own.key && (!shared.key || own.at > shared.at) ? own : shared;
}

export function tabsKey() {
  return newest().key;
}

/** The key for what waits in the outbox, which any tab may send. */
export function scorersKey() {
  return keyIn(localStorage).key;
}

/**
 * @param {string} key One that the server has accepted.
 * @param {string} role
 */
export function keepKey(key, role) {
  const isShared = role === "scorer" || localStorage.getItem("role") !== "scorer";
  const storage = isShared ? localStorage : sessionStorage;
  storage.setItem("key", key);
  storage.setItem("key-at", String(Date.now()));
  storage.setItem("role", role);
}

/** Forgets the tab's key, and says whether there is an older one to try. */
export function dropKey() {
  const { storage } = newest();
  for (const name of ["key", "key-at", "role"]) storage.removeItem(name);
  return tabsKey() !== "";
}

/** `crypto.randomUUID` is not offered over plain HTTP. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

/** What the server knows this browser by, as the keeper of a match's score. */
export const device = localStorage.getItem("device") ?? randomId();
localStorage.setItem("device", device);

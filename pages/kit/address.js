// Paths with their queries.

/** @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query */

/**
 * @param {string} path
 * @param {Query} query Empty values are left out, and a list repeats its name.
 */
export function address(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value || value === 0 ? [[name, String(value)]] : [])),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/**
 * @param {string} target A path with its query.
 * @param {Query} changes
 */
export function amended(target, changes) {
  const [path, search] = target.split("?");
  return address(path, { ...Object.fromEntries(new URLSearchParams(search)), ...changes });
}

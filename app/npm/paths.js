// The program knows only paths that begin with a slash. These make Windows's look so, and back.

/** @param {string} path */
export function asPosix(path) {
  return path.replace(/^(?=[a-z]:)/i, "/").replaceAll("\\", "/");
}

/**
 * The program takes `D:\club` for a relative path, and puts the working folder before it.
 * @param {string} path
 */
export function asWindows(path) {
  return path.replace(/^.*[/\\](?=[a-z]:|\\\\)/i, "");
}

// The routes and their keys as types, from docs/openapi.json. `npm run types` writes the file that
// they come from. A form sends its numbers as text, so a key's value is not held to its type.
/** @import { paths } from "../../build/routes.js" */
/** @import { Query } from "./address.js" */

/**
 * @template {"get" | "post"} Method
 * @typedef {{[P in keyof paths as paths[P] extends Record<Method, object>
 *   ? P extends `/api/${infer Rest}` ? Rest : never : never]: paths[P][Method]}} Operations
 */
/** @typedef {`matches/${string}`} OfMatch */
/** @typedef {keyof Operations<"get"> | OfMatch} Reading */
/** @typedef {keyof Operations<"post">} Writing */

/**
 * @template {Reading} Path
 * @typedef {Path extends keyof Operations<"get">
 *   ? Operations<"get">[Path] extends {parameters: {query?: infer Keys}}
 *     ? {[Key in keyof NonNullable<Keys>]?: Query[string]} : never
 *   : Query} Asked
 */

/**
 * @template {Writing} Path
 * @typedef {Operations<"post">[Path] extends {requestBody?: {content: {"application/json": infer Keys}}}
 *   ? {[Key in keyof Keys]?: unknown} : never} Sent
 */

/** @typedef {{[Path in Writing]: {path: Path, body: Sent<Path>}}[Writing] | {path: OfMatch, body: object}} Write */

export {};

// Holds real replies to docs/openapi.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";

const api = JSON.parse(readFileSync(new URL("../../docs/openapi.json", import.meta.url), "utf8"));
const ajv = new Ajv({ strict: false });
const checks = new Map();

/** `target` is a path as the description spells it, perhaps with a query. */
export function assertDescribed(method, target, response, document) {
  const [path] = target.split("?");
  const { responses } = api.paths[path][method.toLowerCase()];
  let described = responses[response.ok ? "2XX" : "default"];
  while (described.$ref) described = api.components.responses[described.$ref.split("/").pop()];
  const { content } = described;
  const type = response.headers.get("content-type");
  assert.ok(content?.[type] ?? content?.["*/*"], `${target}: ${response.status} ${type}`);
  if (type !== "application/json" || !content[type]) return;
  const { schema } = content[type];
  if (!checks.has(schema))
    checks.set(schema, ajv.compile({ ...schema, components: api.components }));
  const check = checks.get(schema);
  assert.ok(check(document), `${target}: ${ajv.errorsText(check.errors)}`);
}

export const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);

/** A stream gives its first event. */
export async function documentOf(response) {
  const type = response.headers.get("content-type");
  if (type === "application/json") return response.json();
  if (type !== "text/event-stream") return null;
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    if ((text += chunk).includes("\n\n")) break;
  }
  return JSON.parse(text.slice("data:".length));
}

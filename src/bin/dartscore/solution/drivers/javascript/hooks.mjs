// Gives Node's own loader the text of the user's ES module, so that its imports are real ones.
// Each `next` gives a promise under `register`, and none under `registerHooks`.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** @type {{ url: string, source: string }} */
let own;

/** @type {import("node:module").InitializeHook} */
export const initialize = (data) => {
  own = data;
};

/** @type {(url: string, context: object, next: Function) => any} */
export const load = (url, context, next) =>
  url === own.url ? { format: "module", source: own.source, shortCircuit: true } : next(url, context);

/**
 * As under a bundler or a test runner, an import may leave out the ending of a file.
 * @param {string} specifier
 * @param {import("node:module").ResolveHookContext} context
 * @param {Function} next
 */
export function resolve(specifier, context, next) {
  // `require` finds endings itself, and may have been called from below.
  if ([...context.conditions].includes("require")) return next(specifier, context);
  const asRequired = () => {
    const file = createRequire(context.parentURL ?? own.url).resolve(specifier);
    return next(pathToFileURL(file).href, context);
  };
  try {
    const resolved = next(specifier, context);
    return resolved instanceof Promise ? resolved.catch(asRequired) : resolved;
  } catch {
    return asRequired();
  }
}

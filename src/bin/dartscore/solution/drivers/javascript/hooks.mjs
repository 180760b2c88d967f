// Gives Node's own loader the text of the user's ES module, so that its imports are real ones.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** @type {{ url: string, source: string }} */
let own;

/** @type {import("node:module").InitializeHook} */
export const initialize = (data) => {
  own = data;
};

/** @type {import("node:module").LoadHook} */
export const load = (url, context, next) =>
  url === own.url ? { format: "module", source: own.source, shortCircuit: true } : next(url, context);

/**
 * As under a bundler or a test runner, an import may leave out the ending of a file.
 * @type {import("node:module").ResolveHook}
 */
export const resolve = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch {
    const file = createRequire(context.parentURL ?? own.url).resolve(specifier);
    return next(pathToFileURL(file).href, context);
  }
};

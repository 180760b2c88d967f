// Runs the top-level code of a JavaScript file as Node would, but with its `solution` in reach.

const { realpathSync } = require("node:fs");
const { createRequire, Module, register, registerHooks } = require("node:module");
const { dirname } = require("node:path");
const { URL, pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");

const SOURCE = "dartscore_input.js";
// It goes in front of the first line, so that it runs whichever line fails.
const PROLOGUE = "dartscoreScope.declared = () => solution;";
// The problem's judge runs a script, so an `export` that only marks `solution` makes no ES module.
const NEEDLESS_EXPORT = /^export (?!default)|^export default (?=(function )?solution\b)/gm;

/**
 * The inside of a file.
 * @typedef {object} Scope
 * @property {string} source
 * @property {() => unknown} [declared] Reads `solution`, once the file has begun to run.
 * @property {any} [exported] The exports, once it has run to its end.
 */

/**
 * Only an ES module gives a promise, so no callback of a script can run before the games.
 * @param {string} file
 * @param {Scope} scope
 * @returns {Promise<void> | void}
 */
function run(file, scope) {
  // With a parent, so that what the file keeps for being the main program does not run.
  const own = Object.assign(new Module(file, require.main), { filename: file });
  // As globals, so that the file may declare these names itself, or use them beside `import`.
  Object.assign(globalThis, {
    module: own,
    exports: own.exports,
    require: createRequire(file),
    __filename: file,
    __dirname: dirname(file),
    dartscoreScope: scope,
  });

  const code = scope.source.replace(/^#!/, "//");
  const script = code.replace(NEEDLESS_EXPORT, "");
  const error = syntaxErrorIn(script);
  if (/\.mjs$/i.test(file) || (error && /\b(import|export|await)\b/.test(code))) {
    return runEsModule(code, file, scope);
  }
  if (error) throw error;
  // Code in front would cancel a "use strict". Only strict code forbids `with`.
  const directive = syntaxErrorIn(`${script}\n;with ({});`) ? '"use strict";' : "";
  compileFunction(directive + PROLOGUE + script, [], { filename: SOURCE }).call(own.exports);
  scope.exported = own.exports;
}

/** @param {string} script */
function syntaxErrorIn(script) {
  try {
    compileFunction(script, [], { filename: SOURCE });
    return undefined;
  } catch (error) {
    return error;
  }
}

/**
 * @param {string} code
 * @param {string} file
 * @param {Scope} scope
 */
async function runEsModule(code, file, scope) {
  const url = pathToFileURL(realpathSync(file)).href;
  // A whole URL, since Node resolves an import from it again, to explain a missing export.
  const data = { url, source: `${PROLOGUE}${code}\n//# sourceURL=${new URL(SOURCE, url)}` };
  if (registerHooks) {
    const hooks = await import("./hooks.mjs");
    hooks.initialize(data);
    registerHooks(hooks);
  } else if (register) {
    register("./hooks.mjs", pathToFileURL(__filename), { data });
  } else {
    throw new Error("an ES module needs Node 18.19, 20.6 or later");
  }
  try {
    scope.exported = await import(url);
  } catch (error) {
    if (scope.declared || !(error instanceof SyntaxError)) throw error;
    // This error has no line, but Node's own check prints one.
    const { spawnSync } = require("node:child_process");
    const check = spawnSync(process.execPath, ["--input-type=module", "--check"], { input: code });
    throw Object.assign(error, { stack: String(check.stderr).replace("[stdin]", SOURCE) });
  }
}

/** @param {Scope} scope */
function declaredSolution(scope) {
  try {
    return scope.declared?.();
  } catch {
    return undefined;
  }
}

/**
 * `solution` may be declared, exported by name, or be the whole export. If none of these is a
 * function, the result is what was declared.
 * @param {Scope} scope
 * @returns {unknown}
 */
function findSolution(scope) {
  const [declared, all] = [declaredSolution(scope), scope.exported];
  const candidates = [declared, all?.solution, all, all?.default?.solution, all?.default];
  return candidates.find((candidate) => typeof candidate === "function") ?? declared;
}

module.exports = { SOURCE, declaredSolution, findSolution, run };

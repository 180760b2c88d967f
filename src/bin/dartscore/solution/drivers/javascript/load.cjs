// Runs the top-level code of a JavaScript file as Node would, but with its variables in reach.

const { createRequire, Module } = require("node:module");
const { dirname, isAbsolute } = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

const SOURCE = "dartscore_input.js";
// Being hoisted, it works even where the file fails on its first line.
const READER = "function dartscoreRead() { return eval(arguments[0]); }";
// The problem's judge runs a script, so an `export` that only marks `solution` makes no ES module.
const NEEDLESS_EXPORT = /^export (?!default)|^export default (?=(function )?solution\b)/gm;

/**
 * The inside of a file. `run` sets the two functions before any of the file's code runs.
 * @typedef {object} Scope
 * @property {string} source
 * @property {(code: string) => unknown} read Evaluates code at the top level.
 * @property {() => any} exported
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
  });

  const code = scope.source.replace(/^#!/, "//");
  const script = code.replace(NEEDLESS_EXPORT, "");
  const error = syntaxErrorIn(script);
  if (/\.mjs$/i.test(file) || (error && /\b(import|export|await)\b/.test(code))) {
    return runEsModule(code, file, scope);
  }
  if (error) throw error;
  return runScript(script, own, scope);
}

/** @param {string} script */
function syntaxErrorIn(script) {
  try {
    vm.compileFunction(script, [], { filename: SOURCE });
    return undefined;
  } catch (error) {
    return error;
  }
}

/**
 * @param {string} script
 * @param {{ exports: unknown }} own
 * @param {Scope} scope
 */
function runScript(script, own, scope) {
  // Code in front would cancel a "use strict". Only strict code forbids `with`.
  const directive = syntaxErrorIn(`${script}\n;with ({});`) ? '"use strict";' : "";
  const body = `${directive} arguments[0].read = dartscoreRead; ${script}\n;${READER}`;
  scope.exported = () => own.exports;
  vm.compileFunction(body, [], { filename: SOURCE }).call(own.exports, scope);
}

/**
 * @param {string} code
 * @param {string} file
 * @param {Scope} scope
 */
async function runEsModule(code, file, scope) {
  const own = compileEsModule(code, file);
  await own.link((specifier) => importFrom(file, specifier));
  scope.read = Reflect.get(own.namespace, "dartscoreRead");
  scope.exported = () => own.namespace;
  await own.evaluate();
}

/**
 * @param {string} code
 * @param {string} file
 */
function compileEsModule(code, file) {
  const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) };
  try {
    return new vm.SourceTextModule(`${code}\n;export ${READER}`, {
      identifier: SOURCE,
      initializeImportMeta: (target) => Object.assign(target, meta),
      importModuleDynamically: (specifier) => importFrom(file, specifier),
    });
  } catch (error) {
    // This error has no line, but Node's own check prints one.
    const { spawnSync } = require("node:child_process");
    const check = spawnSync(process.execPath, ["--input-type=module", "--check"], { input: code });
    throw Object.assign(Object(error), { stack: String(check.stderr).replace("[stdin]", SOURCE) });
  }
}

/**
 * @param {string} file
 * @param {string} specifier
 */
async function importFrom(file, specifier) {
  const found = createRequire(file).resolve(specifier);
  const namespace = await import(isAbsolute(found) ? pathToFileURL(found).href : found);
  const names = Object.keys(namespace);
  const wrapped = new vm.SyntheticModule(names, () => {
    for (const name of names) wrapped.setExport(name, namespace[name]);
  });
  // A dynamic import needs a module that has run.
  await wrapped.link(() => wrapped);
  await wrapped.evaluate();
  return wrapped;
}

/**
 * `solution` may be declared, exported by name, or be the whole export.
 * @param {Scope} scope
 */
function findSolution(scope) {
  const ways = [
    () => scope.read("solution"),
    () => scope.exported().solution,
    () => scope.exported(),
    () => scope.exported().default.solution,
    () => scope.exported().default,
  ];
  for (const way of ways) {
    try {
      const found = way();
      if (typeof found === "function") return found;
    } catch {
      // It may be there in another way.
    }
  }
  return undefined;
}

module.exports = { SOURCE, findSolution, run };

// Says whether `solution` may have needed the lines that a failure kept from running.
// Node offers no parser, so this goes by the text. Where it must guess, it leans towards yes.

/** @typedef {import("./load.cjs").Scope} Scope */

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'|\.\.\./g;
// The name of a property keeps its dot.
const NAME = /\.?[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const ASSIGNED = RegExp(`${NAME.source}(?=\\s*[-+*/|&?]*=[^=>])`, "gu");
const LET_OR_CONST = /\b(let|const)\s+[^\s=]+/g;
const VARIABLES = /\b(let|const|var)\b.*?([=;\n]| of | in )/g;
const PARAMETERS = /(?<!\b(if|for|while|switch)\s*)\([^()]*\)\s*(=>|\{)|[^\s(]+\s*=>/g;
const BUILT_IN = [...Object.getOwnPropertyNames(globalThis), "this", "arguments"];

/** Stands for the value of a `let`, `const` or `class` whose line was not reached. */
const UNREACHED = Symbol();

/**
 * @param {RegExp} pattern
 * @param {string} text
 * @returns {string[]}
 */
function find(pattern, text) {
  return text.replace(NOT_CODE, " ").match(pattern) ?? [];
}

/**
 * The names that a function takes from outside.
 * @param {string} text
 */
function outerNames(text) {
  const declarations = [...find(VARIABLES, text), ...find(PARAMETERS, text)];
  const own = declarations.flatMap((declaration) => find(NAME, declaration.split("=")[0]));
  return find(NAME, text).filter((name) => !own.includes(name) && !BUILT_IN.includes(name));
}

/**
 * The names that get a value, but for a `let` or `const`, which shows by itself whether it ran.
 * @param {string} text
 */
function assignedIn(text) {
  return find(ASSIGNED, text.replace(LET_OR_CONST, ";"));
}

/**
 * Returns null for a word that is no variable.
 * @param {string} name
 * @param {Scope} scope
 */
function valueOf(name, scope) {
  try {
    scope.read(`typeof ${name}`);
  } catch (error) {
    return error instanceof ReferenceError ? UNREACHED : null;
  }
  try {
    return scope.read(name);
  } catch {
    return null;
  }
}

/**
 * The texts of the file's functions that `text` names, alone or as members of an object.
 * @param {string} text
 * @param {Scope} scope
 */
function functionsNamedIn(text, scope) {
  const values = outerNames(text).map((name) => valueOf(name, scope));
  return values
    .flatMap((value) => [value, ...Object.values(Object(value))])
    .filter((value) => typeof value === "function")
    .map(String)
    .filter((text) => scope.source.includes(text));
}

/**
 * `text`, and all the functions that it may call without going through one that is `passed`.
 * @param {string} text
 * @param {string[]} passed
 * @param {Scope} scope
 */
function withCalled(text, passed, scope) {
  const found = new Set([text]);
  for (const caller of found) {
    for (const called of functionsNamedIn(caller, scope)) {
      if (!passed.includes(called)) found.add(called);
    }
  }
  return [...found];
}

/**
 * @param {Function} solution
 * @param {string} skipped The line that failed, and all below it.
 * @param {Scope} scope
 */
function mayNeed(solution, skipped, scope) {
  const own = withCalled(String(solution), [], scope);
  // A function that is declared there was hoisted, so it counts only if it is called.
  const hoisted = [...own, ...functionsNamedIn(skipped, scope)];
  const statements = hoisted.reduce((text, declared) => text.replace(declared, ""), skipped);
  // A call of the solution's own code is a test of it, and sets nothing up.
  const notRun = withCalled(statements, own, scope).join("\n");

  const [named, assigned] = [find(NAME, notRun), assignedIn(notRun)];
  const setByItself = assignedIn(own.join("\n"));
  return own.flatMap(outerNames).some((name) => {
    const value = valueOf(name, scope);
    if (value === UNREACHED || assigned.includes(name)) return true;
    if (value === undefined) return !setByItself.includes(name);
    const canBeFilled = typeof value === "object" && value !== null;
    return canBeFilled && named.includes(name);
  });
}

/**
 * Whether the `skipped` lines would have put another `solution` in place of the one that is there.
 * @param {string} skipped
 * @param {Scope} scope
 */
function wouldReplace(skipped, scope) {
  const declared = valueOf("solution", scope);
  const exports = typeof declared === "function" ? [] : [".solution", ".exports"];
  const names = ["solution", ...exports];
  return declared === UNREACHED || assignedIn(skipped).some((name) => names.includes(name));
}

module.exports = { mayNeed, wouldReplace };

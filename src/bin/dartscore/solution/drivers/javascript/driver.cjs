// Runs a JavaScript solution. `ask/protocol.rs` gives the protocol.

// Even the globals are required, so that the user's file may take their names.
const { Buffer } = require("node:buffer");
const { openSync, readFileSync, writeSync } = require("node:fs");
const process = require("node:process");
const { inspect } = require("node:util");

const { SOURCE, declaredSolution, findSolution, run } = require("./load.cjs");

const LOADED = "\x1e";
const MAX_LINE = 300;
const HUGE_HEAP = 256e6;
const STARTS_BY_ASSIGNING = /(^|;)\s*(export\s+)?(var\s+|global\w*\.)?solution\s*=(?!=)/m;
const ASSIGNS_OR_EXPORTS = /\bsolution["'\]\s]*=(?!=)/;

/** @typedef {import("./load.cjs").Scope} Scope */
/** @typedef {(line: string) => void} Say */

/** @param {string} line */
function cut(line) {
  if (Buffer.byteLength(line) <= MAX_LINE) return line;
  return Buffer.from(line).toString("utf8", 0, MAX_LINE);
}

/** @param {unknown} error */
function stackOf(error) {
  return error instanceof Error ? String(error.stack) : "";
}

/**
 * The lines of the file that an error came through, the innermost first.
 * @param {unknown} error
 */
function linesOf(error) {
  return [...stackOf(error).matchAll(/dartscore_input\.js:(\d+)/g)].map(([, line]) => Number(line));
}

/**
 * @param {unknown} error
 * @param {number} [topLevelLine]
 */
function describe(error, topLevelLine) {
  if (!(error instanceof Error)) return `an exception: ${inspect(error)}`;
  const [line] = linesOf(error);
  const place = line ? ` on line ${line}` : "";
  const caller = topLevelLine && topLevelLine !== line ? `, called from line ${topLevelLine}` : "";
  return `${error.name}${place}${caller}: ${error.message.split("\n")[0]}`;
}

/** @param {unknown} error */
function tagFor(error) {
  if (!(error instanceof RangeError)) return "raised";
  if (error.message.includes("call stack")) return "out-of-stack";
  if (/string length|allocation failed/.test(error.message)) return "out-of-memory";
  // `new Array(-1)` raises the same as an array that has outgrown its limit.
  const isHuge =
    error.message.includes("array length") && process.memoryUsage().heapUsed > HUGE_HEAP;
  return isHuge ? "out-of-memory" : "raised";
}

/**
 * @param {Function} solution
 * @param {unknown} error
 */
function isInside(solution, error) {
  const calls = [...stackOf(error).matchAll(/^ +at (?:\S+\.)?(\S+) /gm)];
  return calls.some(([, name]) => name === solution.name);
}

/**
 * The statement that failed on `line`, and all below it. With no line, any may have been skipped.
 * @param {string} source
 */
function skippedPart(source, line = 1) {
  const lines = source.split("\n");
  const start = lines.slice(0, line).findLastIndex((text) => /^[^\s)\]}]/.test(text));
  return lines.slice(Math.max(start, 0)).join("\n");
}

/**
 * Once top-level code has failed, only a declared `solution` counts, and only the last.
 * @param {unknown} error
 * @param {Scope} scope
 * @param {Say} say
 */
function salvage(error, scope, say) {
  const line = linesOf(error).pop();
  const failure = describe(error, line);
  const solution = declaredSolution(scope);
  const isReplaced = STARTS_BY_ASSIGNING.test(skippedPart(scope.source, line));
  if (typeof solution === "function" && !isReplaced) {
    say(`${isInside(solution, error) ? "failed-inside" : "failed"} ${failure}`);
    say("skipped");
    return solution;
  }
  const isCause = !scope.declared || ASSIGNS_OR_EXPORTS.test(scope.source);
  say(`${isCause ? "broken" : "failed"} ${failure}`);
  return undefined;
}

/**
 * @param {Function} solution
 * @param {string[]} games
 * @param {Say} say
 */
function serve(solution, games, say) {
  for (const game of games) {
    try {
      const answer = solution(game);
      const isNumber = typeof answer === "number" || typeof answer === "bigint";
      say(isNumber ? `number ${answer}` : `value ${inspect(answer)}`);
    } catch (error) {
      const tag = tagFor(error);
      say(`${tag} ${describe(error)}`);
      if (tag !== "raised") return;
    }
  }
}

async function main() {
  const [file, mode, name] = process.argv.splice(2);
  const games = readFileSync(`${name}.games`, "utf8").split("\n").slice(0, -1);
  const answers = openSync(`${name}.answers`, "a");
  /** @type {Say} */
  const say = (line) => writeSync(answers, cut(line).replace(/\n/g, " ") + "\n");

  if (mode === "long-run") console.log = console.error = () => {};
  // Otherwise Node queues what a full pipe refuses, for an event loop that never runs.
  for (const stream of [process.stdout, process.stderr]) {
    Reflect.get(stream, "_handle")?.setBlocking(true);
  }

  /** @type {Scope} */
  const scope = { source: readFileSync(SOURCE, "utf8") };
  const { exit } = process;
  process.exit = () => {
    throw new Error("process.exit was called");
  };
  // The line at the top level is the last of the stack.
  Error.stackTraceLimit = Infinity;
  let solution;
  try {
    const running = run(file, scope);
    if (running) await running;
    solution = findSolution(scope);
  } catch (error) {
    solution = salvage(error, scope, say);
  }
  process.exit = exit;
  Error.stackTraceLimit = mode === "long-run" ? 0 : 10;

  if (typeof solution !== "function") {
    say(solution === undefined ? "missing" : `other ${inspect(solution)}`);
    return;
  }
  writeSync(1, LOADED);
  say("ready");
  serve(solution, games, say);
}

main();

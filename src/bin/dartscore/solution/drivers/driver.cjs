// Runs a JavaScript solution. `run.rs` gives the protocol.

const { openSync, readFileSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { memoryUsage } = require("node:process");
const { inspect } = require("node:util");
const { runInThisContext } = require("node:vm");

const SOURCE = "dartscore_input.js";
const LOADED = "\x1e";
const MAX_LINE = 300;
const HUGE_HEAP = 256e6;

/** @typedef {(line: string) => void} Say */

/** @param {string} line */
function cut(line) {
  if (Buffer.byteLength(line) <= MAX_LINE) return line;
  return Buffer.from(line).toString("utf8", 0, MAX_LINE);
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return `an exception: ${inspect(error)}`;
  const line = error.stack?.match(/dartscore_input\.js:(\d+)/);
  const place = line ? ` on line ${line[1]}` : "";
  return `${error.name}${place}: ${error.message.split("\n")[0]}`;
}

/** @param {unknown} error */
function tagFor(error) {
  if (!(error instanceof RangeError)) return "raised";
  if (error.message.includes("call stack")) return "out-of-stack";
  if (/string length|allocation failed/.test(error.message)) return "out-of-memory";
  // `new Array(-1)` raises the same as an array that has outgrown its limit.
  const isHuge = error.message.includes("array length") && memoryUsage().heapUsed > HUGE_HEAP;
  return isHuge ? "out-of-memory" : "raised";
}

/**
 * Runs the file as a script, whose functions need no export.
 * @param {string} folder
 * @param {Say} say
 * @returns {unknown} What the file calls `solution`.
 */
function load(folder, say) {
  Object.assign(globalThis, { require: createRequire(folder), module: { exports }, exports });
  const source = readFileSync(SOURCE, "utf8").replace(/^export (default )?/gm, "");
  const { exit } = process;
  process.exit = () => {
    throw new Error("process.exit was called");
  };
  try {
    runInThisContext(source, SOURCE);
  } catch (error) {
    say(`failed ${describe(error)}`);
  }
  process.exit = exit;
  // A `const` is no property of the global object, and throws if its line was not reached.
  return runInThisContext("try { solution } catch {}");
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

function main() {
  const [folder, mode, name] = process.argv.splice(2);
  const games = readFileSync(`${name}.games`, "utf8").split("\n").slice(0, -1);
  const answers = openSync(`${name}.answers`, "a");
  /** @type {Say} */
  const say = (line) => writeSync(answers, cut(line).replace(/\n/g, " ") + "\n");

  if (mode === "all") console.log = console.error = () => {};
  // Otherwise Node queues what a full pipe refuses, for an event loop that never runs.
  for (const stream of [process.stdout, process.stderr]) {
    Reflect.get(stream, "_handle")?.setBlocking(true);
  }

  const solution = load(folder, say);
  if (typeof solution !== "function") {
    say("missing");
    return;
  }
  if (mode === "all") Error.stackTraceLimit = 0;
  writeSync(1, LOADED);
  say("ready");
  serve(solution, games, say);
}

main();

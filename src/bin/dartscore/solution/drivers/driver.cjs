// Runs a JavaScript solution. `run.rs` gives the protocol.

const { openSync, readFileSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { inspect } = require("node:util");
const { runInThisContext } = require("node:vm");

const SOURCE = "dartscore_input.js";
const [folder, mode] = process.argv.splice(2);
const games = readFileSync(`${mode}.games`, "utf8").trim().split("\n");
const answers = openSync(`${mode}.answers`, "a");

/** @type {(line: string) => void} */
const say = (line) => void writeSync(answers, line.slice(0, 300).replace(/\n/g, " ") + "\n");

/** @type {(error: unknown) => string} */
const describe = (error) => {
  if (!(error instanceof Error)) return `an exception: ${inspect(error)}`;
  const line = error.stack?.match(/dartscore_input\.js:(\d+)/);
  return `${error.name}${line ? ` on line ${line[1]}` : ""}: ${error.message.split("\n")[0]}`;
};

if (mode === "all") console.log = console.error = () => {};
// Otherwise Node queues what a full pipe refuses, for an event loop that never runs.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true);
Object.assign(globalThis, { require: createRequire(folder), module: { exports }, exports });
const { exit } = process;
process.exit = () => { throw new Error("process.exit was called"); };
try {
  runInThisContext(readFileSync(SOURCE, "utf8").replace(/^export (default )?/gm, ""), SOURCE);
} catch (error) {
  say(`failed ${describe(error)}`);
}
process.exit = exit;
if (mode === "all") Error.stackTraceLimit = 0;
// A `const` is no property of the global object, and throws if its line was not reached.
const solution = runInThisContext("try { solution } catch {}");
writeSync(1, "\x1e");
say(typeof solution === "function" ? "ready" : "missing");

for (const game of typeof solution === "function" ? games : []) {
  try {
    const answer = solution(game);
    const isNumber = typeof answer === "number" || typeof answer === "bigint";
    say(isNumber ? `number ${answer}` : `value ${inspect(answer)}`);
  } catch (error) {
    say(`raised ${describe(error)}`);
  }
}

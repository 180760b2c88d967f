"""Runs a Python solution. `run.rs` gives the protocol."""

import numbers
import os
import sys
import traceback
import types

SOURCE = "dartscore_input.py"
folder, mode = sys.argv[1:]
games = open(mode + ".games")
answers = open(mode + ".answers", "ab", buffering=0)


def say(line: str) -> None:
    if mode == "one" and not sys.stdout.closed:
        sys.stdout.flush()
    answers.write(line[:300].replace("\n", " ").encode(errors="replace") + b"\n")


def describe(error: BaseException) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == SOURCE]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == SOURCE:
        lines, message = [error.lineno or 1], error.msg
    place = f" on line {lines[-1]}" if lines else ""
    return type(error).__name__ + place + (message and ": " + message)


if mode == "all":
    sys.stdout = open(os.devnull, "w")
sys.argv, sys.path[0] = [SOURCE], folder
module = sys.modules["dartscore_input"] = types.ModuleType("dartscore_input")
try:
    exec(compile(open(SOURCE).read(), SOURCE, "exec"), vars(module))
except BaseException as error:
    say("failed " + describe(error))
solution = vars(module).get("solution")
say("ready" if callable(solution) else "missing")
os.write(1, b"\x1e")

for game in games if callable(solution) else []:
    try:
        answer = solution(game[:-1])
        if isinstance(answer, (int, numbers.Number)) and not isinstance(answer, bool):
            say(f"number {answer}")
        else:
            say(f"value {answer!r}")
    except Exception as error:
        say("raised " + describe(error))

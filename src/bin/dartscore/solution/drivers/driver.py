"""Runs a Python solution. `run.rs` gives the protocol."""

# To run a stranger's code and catch all that it raises is the job here.
# ruff: noqa: BLE001, S102

from __future__ import annotations

import numbers
import os
import sys
import traceback
import types
from typing import Callable, Iterable

SOURCE = "dartscore_input.py"
LOADED = b"\x1e"
MAX_LINE = 300

Say = Callable[[str], None]
Solution = Callable[[str], object]


def describe(error: BaseException) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == SOURCE]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == SOURCE:
        lines = [error.lineno or 1]
        message = error.msg
    place = f" on line {lines[-1]}" if lines else ""
    detail = f": {message}" if message else ""
    return type(error).__name__ + place + detail


def load(folder: str, say: Say) -> Solution | None:
    """Runs the file as a module, so that what it keeps for `__main__` does not run."""
    sys.argv = [SOURCE]
    sys.path[0] = folder
    module = types.ModuleType("dartscore_input")
    sys.modules[module.__name__] = module
    try:
        with open(SOURCE) as file:
            code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
        exec(code, vars(module))
    except BaseException as error:
        say("failed " + describe(error))
    solution: object = vars(module).get("solution")
    return solution if callable(solution) else None


def serve(solution: Solution, games: Iterable[str], say: Say) -> None:
    for game in games:
        try:
            answer = solution(game.rstrip())
            # Naming `int` spares most answers the slow test for an abstract class.
            is_number = isinstance(answer, (int, numbers.Number))
            if is_number and not isinstance(answer, bool):
                say(f"number {answer}")
            else:
                say(f"value {answer!r}")
        except Exception as error:
            say("raised " + describe(error))


def main(folder: str, mode: str) -> None:
    if mode == "all":
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115 (it is open to the end)
    with open(mode + ".games") as games, open(mode + ".answers", "ab", buffering=0) as answers:

        def say(line: str) -> None:
            if mode == "one" and not sys.stdout.closed:
                sys.stdout.flush()
            line = line[:MAX_LINE].replace("\n", " ")
            answers.write(line.encode(errors="replace") + b"\n")

        solution = load(folder, say)
        if solution is None:
            say("missing")
            return
        say("ready")
        os.write(1, LOADED)
        serve(solution, games, say)


main(*sys.argv[1:])

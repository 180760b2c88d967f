"""Runs a Python solution. `run.rs` gives the protocol."""

# To run a stranger's code and catch all that it raises is the job here.
# ruff: noqa: BLE001, S102

from __future__ import annotations

import numbers
import os
import sys
import types
from collections.abc import Callable, Iterable

SOURCE = "dartscore_input.py"
LOADED = b"\x1e"
MAX_LINE = 300

FOLDER, MODE, NAME = sys.argv[1:]
ANSWERS = os.open(NAME + ".answers", os.O_WRONLY | os.O_APPEND)


def say(line: str) -> None:
    if MODE == "one" and not sys.stdout.closed:
        sys.stdout.flush()
    encoded = line.replace("\n", " ").encode("utf-8", "replace")
    os.write(ANSWERS, encoded[:MAX_LINE] + b"\n")


def line_for(answer: object) -> str:
    if isinstance(answer, numbers.Number) and not isinstance(answer, bool):
        return f"number {answer}"
    return f"value {answer!r}"


def describe(error: BaseException) -> str:
    place, message = "", str(error)
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == SOURCE:
            place = f" on line {step.tb_lineno}"
        step = step.tb_next
    if isinstance(error, SyntaxError) and error.filename == SOURCE:
        place, message = f" on line {error.lineno or 1}", error.msg
    detail = f": {message}" if message else ""
    return type(error).__name__ + place + detail


def load() -> Callable[[str], object] | None:
    """Runs the file as a module, so that what it keeps for `__main__` does not run."""
    sys.argv = [SOURCE]
    sys.path[0] = FOLDER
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


def serve(solution: Callable[[str], object], games: Iterable[str]) -> None:
    for game in games:
        try:
            answer = solution(game)
            if MODE == "all" and type(answer) is int and abs(answer) < 1_000_000:
                # Nearly every answer comes this way, which needs none of the care of `say`.
                os.write(ANSWERS, b"number %d\n" % answer)
            else:
                say(line_for(answer))
        except RecursionError as error:
            say("out-of-stack " + describe(error))
            return
        except MemoryError as error:
            say("out-of-memory " + describe(error))
            return
        except Exception as error:
            say("raised " + describe(error))


def main() -> None:
    with open(NAME + ".games") as file:
        games = file.read().split()
    if MODE == "all":
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115 (it is open to the end)
    solution = load()
    if solution is None:
        say("missing")
        return
    say("ready")  # It flushes what top-level code printed, so it comes before the mark.
    os.write(1, LOADED)
    serve(solution, games)


main()

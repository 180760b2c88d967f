"""Runs a Python solution. `ask/protocol.rs` gives the protocol."""

# To run a stranger's code and catch all that it raises is the job here.
# ruff: noqa: BLE001, S102

from __future__ import annotations

import sys

# These come before any file in the user's folder, as they do for a script.
PRELOADED = set(sys.modules)

import __future__

import ast
import contextlib
import dis
import io
import numbers
import os
import types
from collections.abc import Callable, Iterable, Iterator
from importlib.machinery import PathFinder

SOURCE = "dartscore_input.py"
LOADED = b"\x1e"
MAX_LINE = 300
FUTURE_FLAGS = __future__.annotations.compiler_flag

FILE, MODE, NAME = sys.argv[1:]
ANSWERS = os.open(NAME + ".answers", os.O_WRONLY | os.O_APPEND)


def say(line: str) -> None:
    if MODE == "fresh":
        # The file may have closed it, or put anything in its place.
        with contextlib.suppress(Exception):
            sys.stdout.flush()
    encoded = line.replace("\n", " ").encode("utf-8", "replace")
    os.write(ANSWERS, encoded[:MAX_LINE] + b"\n")


def line_for(answer: object) -> str:
    if isinstance(answer, numbers.Number) and not isinstance(answer, bool):
        return f"number {answer}"
    return f"value {answer!r}"


def steps(error: BaseException) -> Iterator[tuple[types.CodeType, int]]:
    """The code and the line of each call that an error came through, the outermost first."""
    step = error.__traceback__
    while step:
        yield step.tb_frame.f_code, step.tb_lineno
        step = step.tb_next


def describe(error: BaseException, is_top_level: bool = False) -> str:
    lines = [line for code, line in steps(error) if code.co_filename == SOURCE]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == SOURCE:
        lines, message = [error.lineno or 1], error.msg
    place = f" on line {lines[-1]}" if lines else ""
    if is_top_level and lines and lines[0] != lines[-1]:
        place += f", called from line {lines[0]}"
    detail = f": {message}" if message else ""
    return type(error).__name__ + place + detail


def compile_statements() -> list[types.CodeType]:
    with open(SOURCE) as file:
        tree = ast.parse(file.read(), SOURCE)
    # Only the whole file shows every syntax error, and what it takes from `__future__`.
    flags = compile(tree, SOURCE, "exec", dont_inherit=True).co_flags & FUTURE_FLAGS
    modules = [ast.Module([statement], []) for statement in tree.body]
    return [compile(module, SOURCE, "exec", flags, dont_inherit=True) for module in modules]


def is_inside(solution: object, error: BaseException) -> bool:
    # A decorator hides the code, and a lambda lacks the name.
    own = getattr(solution, "__code__", None)
    return any(code is own or code.co_name == "solution" for code, _ in steps(error))


def binds_solution(code: types.CodeType) -> bool:
    operations = [(step.opname, step.argval) for step in dis.get_instructions(code)]
    return ("STORE_NAME", "solution") in operations


def run(codes: list[types.CodeType], variables: dict[str, object]) -> str | None:
    """Returns the last failure of a statement that was to bind `solution`."""
    failure_to_bind = None
    for code in codes:
        try:
            exec(code, variables)
        except BaseException as error:
            text = describe(error, is_top_level=True)
            tag = "failed-inside" if is_inside(variables.get("solution"), error) else "failed"
            if isinstance(error, SystemExit) and "solution" in variables:
                if error.code:
                    say(f"{tag} {text}")
                say(f"exited {text}")
                break
            say(f"{tag} {text}")
            if binds_solution(code):
                # An earlier `solution` must not pass for this one.
                variables.pop("solution", None)
                failure_to_bind = text
    return failure_to_bind


def line_for_no_function(variables: dict[str, object]) -> str:
    for value in variables.values():
        if isinstance(value, type) and "solution" in vars(value):
            return f"method {value.__name__}"
    return f"other {variables['solution']!r}" if "solution" in variables else "missing"


def import_first_from(folder: str) -> None:
    sys.path[0] = folder
    for name in set(sys.modules) - PRELOADED:
        if PathFinder.find_spec(name, [folder]):
            del sys.modules[name]


def load() -> Callable[[str], object] | None:
    """Runs the file as a module, so that what it keeps for `__main__` does not run."""
    try:
        codes = compile_statements()
    except Exception as error:
        say("broken " + describe(error))
        return None
    module = types.ModuleType("dartscore_input")
    module.__file__ = FILE
    sys.modules[module.__name__] = module
    sys.argv = [FILE]
    import_first_from(os.path.dirname(FILE))
    failure_to_bind = run(codes, vars(module))
    solution: object = vars(module).get("solution")
    if callable(solution):
        return solution
    say(f"broken {failure_to_bind}" if failure_to_bind else line_for_no_function(vars(module)))
    return None


def serve(solution: Callable[[str], object], games: Iterable[str]) -> None:
    for game in games:
        try:
            answer = solution(game)
            if MODE == "long-run" and type(answer) is int and abs(answer) < 1_000_000:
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
    if MODE == "long-run" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(write_through=False)
    output = os.dup(1)  # The file may close its own.
    solution = load()
    if solution is None:
        return
    say("ready")  # It flushes what top-level code printed, so it comes before the mark.
    os.write(output, LOADED)
    serve(solution, games)


main()

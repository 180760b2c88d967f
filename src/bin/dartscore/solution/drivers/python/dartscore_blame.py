"""Finds the top-level statement that failed, and that `solution` may have needed."""

from __future__ import annotations

import builtins
import dis
from collections.abc import Hashable
from types import CodeType

READS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_ATTR", "LOAD_METHOD")
WRITES_OUTSIDE = ("STORE_GLOBAL", "STORE_ATTR")


class Statement:
    """A top-level statement, and the global names in it. That of an attribute has a dot."""

    def __init__(self, code: CodeType, failure: str | None) -> None:
        self.failure = failure
        self.defines = names(code, ("STORE_NAME",))
        self.reads = names_at_any_depth(code, READS)
        self.writes = names_at_any_depth(code, WRITES_OUTSIDE)
        self.imports_all = ("*",) in code.co_consts


def names(code: CodeType, operations: tuple[str, ...]) -> set[str]:
    found = set()
    for step in dis.get_instructions(code):
        if step.opname in operations:
            is_attribute = step.opname.endswith(("ATTR", "METHOD"))
            found.add(f".{step.argval}" if is_attribute else step.argval)
    return found


def names_at_any_depth(code: CodeType, operations: tuple[str, ...]) -> set[str]:
    found = names(code, operations)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            found |= names_at_any_depth(constant, operations)
    return found


class File:
    """A file that has run, with the `variables` that it left."""

    def __init__(self, statements: list[Statement], variables: dict[str, object]) -> None:
        self.statements = statements
        self.variables = variables
        self.definitions: dict[str, list[Statement]] = {}
        for statement in statements:
            for name in statement.defines:
                # An earlier try counts no more, unless this one builds on it.
                if not statement.failure and name not in statement.reads:
                    self.definitions[name] = []
                self.definitions.setdefault(name, []).append(statement)

    def failure_to_define_solution(self) -> str | None:
        definitions = self.definitions.get("solution")
        return definitions[-1].failure if definitions else None

    def failure_that_solution_needs(self) -> str | None:
        own = self.behind({"solution"}, set())
        used = {name for statement in own for name in statement.reads}
        for statement in self.statements:
            if statement.failure and used & self.meant_to_set(statement, own, used):
                return statement.failure
        return None

    def meant_to_set(self, failed: Statement, own: set[Statement], used: set[str]) -> set[str]:
        """A call of the solution's `own` code is a test of it, and sets nothing up."""
        meant = set(failed.defines)
        for statement in {failed} | self.behind(failed.reads, own):
            meant |= statement.writes
            meant |= {name for name in statement.reads if self.can_be_filled(name)}
        if failed.imports_all:
            meant |= {name for name in used if self.is_unknown(name)}
        return meant

    def behind(self, wanted: set[str], passed: set[Statement]) -> set[Statement]:
        """The statements that define the `wanted` names, and the names that those read in turn."""
        found = set()
        waiting = list(wanted)
        while waiting:
            for statement in self.definitions.get(waiting.pop(), []):
                if statement not in found and statement not in passed:
                    found.add(statement)
                    waiting.extend(statement.reads)
        return found

    def can_be_filled(self, name: str) -> bool:
        """As a list, a dict or a set can."""
        return not isinstance(self.variables.get(name), Hashable)

    def is_unknown(self, name: str) -> bool:
        return name.isidentifier() and name not in self.variables and not hasattr(builtins, name)

"""The values in a Python script that are certain without running it: literals, and what is made of them."""

import ast
from collections.abc import Iterator
from typing import Any

UNKNOWN: Any = object()
MAX_ITEMS = 100_000
_CHANGES: dict[type, tuple[str, ...]] = {list: ("append", "extend"), dict: ("update",)}


class Constants:
    """Follows a script's statements in order. A list that other code could change becomes unknown."""

    def __init__(self) -> None:
        self._names: dict[str, Any] = {}
        self._shared: set[str] = set()
        """The names that a function uses, and so could change whenever it is called."""

    def arguments_of(self, call: ast.Call, statements: list[ast.stmt]) -> dict[str, Any] | None:
        """Return a call's keyword arguments, if it always runs and their names are known."""
        for statement in _in_order(statements):
            if isinstance(statement, ast.Expr | ast.Assign) and statement.value is call:
                found = self._mapping([(keyword.arg, keyword.value) for keyword in call.keywords])
                return None if found is UNKNOWN or call.args or UNKNOWN in found else found
            if not self._follow(statement):
                self._forget(statement)
        return None

    def _follow(self, statement: ast.stmt) -> bool:
        """Do what a simple statement does, and say whether it was one."""
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                self._names[name] = UNKNOWN if name in self._shared else self._value(value)
                if name in self._shared:
                    self._forget(value)
            case ast.Assign([ast.Subscript(owner, ast.Constant(key))], value):
                if not isinstance(table := self._value(owner), dict):
                    return False
                table[key] = self._value(value)
            case ast.AugAssign(ast.Name() | ast.Subscript() as target, ast.Add(), value):
                return self._change(target, "extend", value)
            case ast.Expr(ast.Call(ast.Attribute(owner, method), [argument], [])):
                return self._change(owner, method, argument)
            case _:
                return False
        return True

    def _change(self, owner: ast.expr, method: str, argument: ast.expr) -> bool:
        changed, value = self._value(owner), self._value(argument)
        takes = {"append": str, "extend": list | tuple, "update": dict}.get(method)
        if method not in _CHANGES.get(type(changed), ()) or not takes or not isinstance(value, takes):
            return False
        if len(changed) > MAX_ITEMS:
            return False
        getattr(changed, method)(value)
        return True

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return self._names.get(name, UNKNOWN)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                return [value for item in items for value in self._spread(item)]
            case ast.Dict(keys, values):
                names = [key and self._value(key) for key in keys]
                return self._mapping(list(zip(names, values, strict=True)))
            case ast.Call(ast.Name("dict"), [], keywords):
                return self._mapping([(keyword.arg, keyword.value) for keyword in keywords])
            case ast.Call(ast.Name("list" | "sorted" | "set" | "tuple"), [inner], []):
                return list(found) if isinstance(found := self._value(inner), list) else UNKNOWN
            case ast.BinOp(left, ast.Add(), right):
                first, second = self._value(left), self._value(right)
                are_alike = type(first) is type(second) and isinstance(first, str | list)
                return first + second if are_alike and len(first) < MAX_ITEMS else UNKNOWN
            case ast.Subscript(owner, ast.Constant(key)):
                table = self._value(owner)
                return table.get(key, UNKNOWN) if isinstance(table, dict) else UNKNOWN
        self._forget(node)
        return UNKNOWN

    def _spread(self, item: ast.expr) -> list[Any]:
        if not isinstance(item, ast.Starred):
            return [self._value(item)]
        found = self._value(item.value)
        return found if isinstance(found, list) and len(found) < MAX_ITEMS else [UNKNOWN]

    def _mapping(self, pairs: list[tuple[Any, ast.expr]]) -> Any:
        """Evaluate a table's pairs, in which a key of None stands for `**`."""
        table = {}
        for key, node in pairs:
            value = self._value(node)
            if isinstance(key, str):
                table[key] = value
            elif key is None and isinstance(value, dict):
                table |= value
            else:
                return UNKNOWN
        return table

    def _forget(self, node: ast.AST) -> None:
        """Give up on every name that this code sets, and on every list or table that it could change."""
        is_later = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda)
        for inner in ast.walk(node):
            if isinstance(inner, ast.alias):
                self._names.pop(inner.asname or inner.name, None)
            elif isinstance(inner, ast.Name):
                if inner.id in ("exec", "globals", "locals", "vars"):
                    self._names = {k: v for k, v in self._names.items() if not _spoil(v)}
                _spoil(self._names.get(inner.id))
                if not isinstance(inner.ctx, ast.Load):
                    self._names[inner.id] = UNKNOWN
                if is_later:
                    self._shared.add(inner.id)


def _spoil(value: object) -> bool:
    """Mark a list or table as unknown in place, so that every other name for it is unknown too."""
    if isinstance(value, list) and UNKNOWN not in value:
        value.append(UNKNOWN)
    elif isinstance(value, dict) and UNKNOWN not in value:
        value[UNKNOWN] = UNKNOWN
        for key, inner in value.items():
            value[key] = inner if _spoil(inner) else UNKNOWN
    return isinstance(value, list | dict)


def _in_order(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Yield the statements that always run, with those under a script's test of `__name__`."""
    for statement in statements:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'":
            yield from statement.body
        else:
            yield statement

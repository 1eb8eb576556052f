"""Take the memo out of a solution, which leaves the slow one that a student would write first."""

import ast
import copy
import re
from collections.abc import Iterator

_CACHE = re.compile(r"\b(lru_)?cache\b")


def without_memos(source: str) -> Iterator[str]:
    """Yield the source without its caching decorators, and without each look into a memo."""
    tree = ast.parse(source)
    bare = copy.deepcopy(tree)
    for function in _functions(bare):
        decorators = function.decorator_list
        decorators[:] = [each for each in decorators if not _CACHE.search(ast.unparse(each))]
    if ast.dump(bare) != ast.dump(tree):
        yield ast.unparse(bare)
    for function in filter(_is_recursive, _functions(tree)):
        for test in (node for node in function.body if isinstance(node, ast.If)):
            always = _without_lookup(test)
            if always is not None:
                usual, test.test = test.test, ast.Constant(always)
                yield ast.unparse(tree)
                test.test = usual


def _without_lookup(node: ast.If) -> bool | None:
    """Return how the test comes out with an empty memo, if it looks into one."""
    test, first = ast.unparse(node.test), node.body[0]
    if isinstance(first, ast.Return) and isinstance(first.value, ast.Subscript):
        # if key in memo: return memo[key]
        return False if _table(first.value) in re.findall(r"[\w.]+", test) else None
    stores = (t for n in ast.walk(node) if isinstance(n, ast.Assign) for t in n.targets)
    tables = {_table(target) for target in stores if isinstance(target, ast.Subscript)}
    # if key not in memo: memo[key] = ...
    is_missing = re.search(r" not in | is None$| == -1$", test)
    return True if is_missing and tables & set(re.findall(r"[\w.]+", test)) else None


def _table(item: ast.Subscript) -> str:
    return ast.unparse(item).partition("[")[0]


def _functions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _is_recursive(function: ast.FunctionDef) -> bool:
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(ast.unparse(called).rpartition(".")[2] == function.name for called in calls)

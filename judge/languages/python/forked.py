"""Check or run a whole Python program in a fork of the launcher, which spares starting Python."""

import json
import marshal
import os
import sys
import warnings
from types import CodeType

from judge.languages.python import driver, script
from judge.languages.python.errors import COMPILE_ERRORS, describe_compile_error


def serve() -> None:
    driver.raise_recursion_limit()
    if sys.argv[0] == script.CHECK:
        with open(4, "w", closefd=False) as replies:
            json.dump(_check(sys.argv[1]), replies)
        os._exit(0)
    sys.path += filter(None, os.environ.get("JUDGE_PYTHON_PATH", "").split(os.pathsep))
    os._exit(script.run(sys.argv[0], _compiled))


def _compiled(path: str) -> CodeType:
    """The check has compiled the graded file, which spares each case that."""
    try:
        with open(path + script.COMPILED, "rb", buffering=0) as file:
            code: CodeType = marshal.loads(file.read())
    except FileNotFoundError:
        code = driver.compile_source(_text(path), path, strict=False)
    return code


def _check(path: str) -> tuple[str, list[tuple[str, int, int, str]]]:
    """Return its code in hexadecimal, and each error or warning with its line, column and text."""
    text = _text(path)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SyntaxWarning)
        try:
            code = marshal.dumps(driver.compile_source(text, path, strict=False))
        except COMPILE_ERRORS as error:
            line = getattr(error, "lineno", 0) or 1
            message = describe_compile_error(error, path, text)["message"]
            return "", [("error", line, getattr(error, "offset", 0) or 0, message)]
    own = (each for each in caught if each.category is SyntaxWarning)
    return code.hex(), [("warning", each.lineno, 0, str(each.message)) for each in own]


def _text(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()

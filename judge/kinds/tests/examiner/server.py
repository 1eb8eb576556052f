"""Answer the judge's requests: list a file's tests, or run one of them."""

import contextlib
import gc
import importlib
import io
import os
import random
import sys
from typing import Any

import pytest

from judge.kinds.tests.bridge.wire import Broken, Wire
from judge.kinds.tests.examiner import gradescope
from judge.kinds.tests.examiner.imports import StudentImporter
from judge.kinds.tests.examiner.listing import described
from judge.kinds.tests.examiner.plugin import Plugin
from judge.kinds.tests.examiner.record import Record
from judge.kinds.tests.examiner.side import TOO_MUCH_PRINTED, TestsLink
from judge.kinds.tests.examiner.watch import Watch
from judge.languages.python import driver
from judge.languages.python.channel import Channel
from judge.safe_text import shorten

_UNUSED_PLUGINS = """
    cacheprovider stepwise faulthandler junitxml pastebin setuponly setupplan unraisableexception
    threadexception
"""
_OPTIONS = ["--capture=sys", "-qq", "--tb=native", "--no-summary", "--disable-plugin-autoload"]
_OPTIONS += [f"-pno:{name}" for name in _UNUSED_PLUGINS.split()]
_SETTINGS_FILES = ("pytest.ini", ".pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini")
_KEPT_CHARACTERS = 16_000


def _warm_up() -> None:
    """The launcher does this once, which spares each student pytest's imports and first run."""
    for name in ("pdb", "getpass", "secrets"):
        importlib.import_module(name)
    nothing = os.path.join(os.path.dirname(__file__), "__init__.py")
    with contextlib.redirect_stdout(io.StringIO()):
        pytest.main([nothing, "-c", os.devnull, "--noconftest", *_OPTIONS])


class _Server:
    def __init__(self) -> None:
        wire, self._judge = Wire.from_standard_input(), Channel()
        setup = self._setup = self._judge.receive()
        self._suite, self._folder = setup["suite"], os.getcwd()
        sys.path[:] = [self._suite, *sys.path, *setup["search_path"]]
        sys.argv[:] = [f"{setup['module']}.py"]
        random.seed(0)
        gradescope.install()
        self._link = TestsLink(wire, self._suite, setup["most_printed"])
        self._importer = StudentImporter(self._link, setup["module"], setup["names"])
        if not setup["together"]:
            self._importer.install()
        self._watch = Watch(self._link, setup)
        self._random_states: dict[str, Any] = {}  # as importing each file left it
        self._request: dict[str, Any] = {}
        self._watch.install()
        self._judge.send("value")

    def serve(self) -> None:
        self._request = self._judge.receive()
        while True:
            self._serve_files(self._request["files"])

    def _serve_files(self, files: list[str]) -> None:
        asked, link = self._request, self._link
        link.is_collecting, link.record = True, Record()
        plugin = Plugin(
            link, self._suite, self._random_states, self._doctest_names, self._answer_all
        )
        said = io.StringIO()
        with contextlib.redirect_stderr(said):
            try:
                pytest.main(self._arguments(files), plugins=[plugin])
            except BaseException as error:
                said.write(type(error).__name__)
        if self._request is asked:
            # It never got as far as the tests, as when conftest.py fails.
            lines = said.getvalue().strip().split("\n")
            failure = {"message": lines[-1].removeprefix("E ").strip()}
            plugin.collection_failures = dict.fromkeys(files, failure)
            self._answer_all(plugin)

    def _answer_all(self, plugin: Plugin) -> None:
        """Go on until the judge asks about other files."""
        link, files = self._link, self._request["files"]
        link.is_collecting = False
        while self._request["files"] == files:
            link.record = Record()
            try:
                reply = self._answer(plugin, self._request)
            except Broken:
                reply = {}
            self._judge.send("value", {"failure": {}} | reply | self._facts())
            self._request = self._judge.receive()

    def _answer(self, plugin: Plugin, request: dict[str, Any]) -> dict[str, Any]:
        file = request["file"]
        if "test" not in request:
            items = [item for (own, _), item in plugin.items.items() if own == file]
            tests = [described(item, self._suite) for item in items if request["lists"]]
            return {"tests": tests, "failure": plugin.collection_failure(file) or {}}
        link, reply = self._link, {}
        try:
            if request.get("lists_edits"):
                return {"edits": link.ask("edits")}
            if "edit" in request:
                link.ask("edit", *request["edit"])
        except Exception:
            return {"failure": {"message": "The edited file does not load."}}
        needs = request["needs"]
        allowed = None if needs is None else frozenset(needs)
        reply["failure"] = plugin.run(file, request["test"], allowed)
        with contextlib.suppress(Broken, Exception):
            if request.get("counts_steps"):
                reply["steps"] = link.ask("steps")
            if needs is None and not self._setup["together"]:
                self._watch.shared.update(link.ask("opened"))
        return reply

    def _facts(self) -> dict[str, Any]:
        link, record = self._link, self._link.record
        printed = "".join(record.printed)
        if len(printed) > 2 * _KEPT_CHARACTERS:
            printed = printed[:_KEPT_CHARACTERS] + printed[-_KEPT_CHARACTERS:]
        broken = str(link.broken or "")
        facts = {
            "calls": [shorten(call, 1000) for call in record.calls],
            "call_count": record.call_count,
            "printed": printed,
            "fault": broken or record.fault,
            "is_broken": bool(broken),
            "printed_too_much": broken == TOO_MUCH_PRINTED,
            "needs": list(record.used),
        }
        return facts | self._watch.take_facts()

    def _doctest_names(self) -> dict[str, Any]:
        if not self._setup["together"]:
            return self._importer.everything()
        module = importlib.import_module(self._setup["module"])
        return {name: getattr(module, name) for name in self._setup["names"] if name in dir(module)}

    def _arguments(self, files: list[str]) -> list[str]:
        suite = self._suite
        own = (f"{suite}/{name}" for name in _SETTINGS_FILES if os.path.isfile(f"{suite}/{name}"))
        arguments = [
            *(f"{suite}/{file}" for file in files),
            "-c",
            next(own, os.devnull),
            "-o",
            "addopts=",
        ]
        arguments += [f"--rootdir={suite}", f"--confcutdir={suite}", *_OPTIONS]
        arguments += [f"--basetemp={self._folder}/.tmp", "-o", "tmp_path_retention_count=0"]
        arguments += [f"-pno:{name}" for name in self._setup["unused_plugins"]]
        for file in set(files) & set(self._setup["doctests"]):
            arguments.append("--doctest-modules" if file.endswith(".py") else "--doctest-glob=*")
        return arguments


def serve() -> None:
    driver.raise_recursion_limit()
    # Starting pytest makes many objects and no garbage.
    gc.set_threshold(50_000)
    sys.dont_write_bytecode = False
    _Server().serve()


_warm_up()

"""The submission and one line that calls it are compiled against a precompiled prelude."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.errors import BindError, CompileError
from judge.languages.build_dir import BuildDir, Command, Compiled, Step
from judge.languages.cpp import own_files
from judge.languages.cpp.calls import calling_code
from judge.languages.cpp.compiler import FILE, Compiler, with_any_compiler
from judge.languages.cpp.debugging import UNOPTIMISED
from judge.languages.cpp.notation import NOTATION
from judge.languages.language import Source
from judge.languages.program import Program
from judge.languages.toolchains import driver_files
from judge.source.outline import Function, wrap_in_class
from judge.values.interface import Interface
from judge.values.type_names import NODE_TYPES
from judge.values.types import LIST_NODE, TREE_NODE

_BINDING = "judge-binding"
_SOURCES = ("prelude.hpp", "driver.hpp", "driver.cpp", "ListNode.hpp", "TreeNode.hpp")
_OWN_ERROR = rf"({FILE}|judge-files/[^:\n]{{1,400}}):[\d:]+ (fatal )?error"
_NAME_CLASH = (
    r"error: .{0,300}(is ambiguous|as different kind|conflicting declaration|redefinition)"
)


def bind(build_dir: BuildDir, source: Source, entry: Function, interface: Interface) -> Program:
    return with_any_compiler(
        build_dir, source, lambda compiler: _Binding(compiler, entry, interface).program()
    )


@dataclass(frozen=True)
class _Binding:
    compiler: Compiler
    entry: Function
    interface: Interface

    def program(self) -> Program:
        interface, text = self.interface, self.compiler.source.text
        first = self._compile("prelude.hpp", text, calling_code(self.entry, interface))
        others = self._other_readings(first)
        if not first.succeeded and not any(self._compile(*other).succeeded for other in others):
            raise self._fault(first)
        leaks = bool(interface.members) or any(map(interface.uses, NODE_TYPES))
        return self.compiler.program(first)._replace(leaks=leaks)

    def _other_readings(self, first: Compiled) -> Iterator[tuple[str, str, str]]:
        """Yield a header, a text and a call for each other way to build the file."""
        source, entry, interface = self.compiler.source, self.entry, self.interface
        if "#include" in source.text and re.search(_NAME_CLASH, first.output):
            # A complete program may use a name that `using namespace std` would take.
            yield "driver.hpp", source.text, calling_code(entry, interface)
        if _blames_binding(first):
            yield "prelude.hpp", source.text, calling_code(entry, interface, as_declared=True)
        if not entry.owner:
            # Methods cut out of their class may call one another before they are declared.
            wrapped = wrap_in_class(source.text, source.outline, "struct Solution { ", "};")
            method = entry._replace(owner="Solution", is_method=True)
            yield "prelude.hpp", wrapped, calling_code(method, interface)

    def _fault(self, failed: Compiled) -> CompileError | BindError:
        source = self.compiler.source
        if not _blames_binding(failed):
            return self.compiler.error(failed)
        if not source.outline.complete:
            # After an unclosed brace, the errors fall on the binding although it is not at fault.
            alone = self._compile("prelude.hpp", source.text, "")
            if re.search(_OWN_ERROR, alone.output):
                return self.compiler.error(alone)
        is_private = re.search("is (a )?private", failed.output)
        cause = "is private" if is_private else "has the wrong signature"
        return BindError(f"has a method that {cause}" if self.interface.members else cause)

    def _compile(self, header: str, text: str, call: str) -> Compiled:
        source, prelude = self.compiler.source, self._prelude()
        opening = "".join(f'#include "{prelude}/{name}.hpp"\n' for name in self._lacking_nodes())
        opening += NOTATION.lacking_node(self.interface, own_files.own_classes(source))
        if source.debugging:
            opening += UNOPTIMISED
        units = {
            f"main{n}.cpp": f'{opening}#define main judge_unused_main{n}\n#include "{name}"\n'
            for n, name in enumerate([FILE, *own_files.linked(source)])
        }
        if call:
            units["main0.cpp"] += f'#line 1 "{_BINDING}"\n{call}'
        flags: Command = ["-include", prelude / header, prelude / "driver.o"]
        return self.compiler.compile(text, units, prelude, flags)

    def _lacking_nodes(self) -> list[str]:
        source = self.compiler.source
        texts = "".join(each.text for each in (source, *source.helpers))
        usual = (LIST_NODE, TREE_NODE)
        used = [kind.name for kind in usual if kind.name in texts or self.interface.uses(kind)]
        own = own_files.own_classes(source)
        return [name for name in used if name not in own]

    def _prelude(self) -> Path:
        tools, files = self.compiler.tools, driver_files(__file__, *_SOURCES)
        files["bits/stdc++.h"] = driver_files(__file__, "stdc++.h")["stdc++.h"]
        steps: list[Step] = [
            ([*tools.command, "-idirafter.", *job], tools.environment)
            for job in (["-x", "c++-header", "prelude.hpp"], ["-c", "driver.cpp"])
        ]
        title = "the C++ precompiled header"
        return self.compiler.build_dir.cached(title, tools.identity, files, *steps)


def _blames_binding(done: Compiled) -> bool:
    return _BINDING in done.output and not re.search(_OWN_ERROR, done.output)

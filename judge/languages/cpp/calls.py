"""The C++ that calls the entry point."""

from judge.source.outline import Function
from judge.values.interface import Interface
from judge.values.linked import LIST_LINKS
from judge.values.linked_types import NODE_CLASS, LinkedType
from judge.values.method import Method
from judge.values.type_names import LINKED_TYPES
from judge.values.types import ArrayType, Type


def calling_code(entry: Function, interface: Interface, *, as_declared: bool = False) -> str:
    """With `as_declared`, parameters take the function's own spelling, such as `vector<long>`.

    That is not the first choice, because it cannot be found out for an overloaded function.
    """
    owner = entry.owner.replace(".", "::")

    def call(method: Method, callee: str, in_place: int = -1) -> str:
        types = list(map(_type, method.parameters.values()))
        if as_declared and not (interface.members and method is interface.entry):
            address = f"&{owner}::{method.name}"
            types = [f"judge_driver::declared<{t}, {i}, {address}>" for i, t in enumerate(types)]
        listed = ", ".join([_type(method.returns), str(in_place), *types])
        return f"judge_driver::call<{listed}>({_lambda(method, callee)});"

    if interface.members:
        callees = [f"judge_object = new {owner}"]
        callees += [f"judge_object->{method.name}" for method in interface.members]
        calls = enumerate(map(call, interface.methods, callees))
        body = f"{owner}* judge_object; for (;;) switch (judge_driver::next_call()) {{ "
        body += "".join(f"case {n}: {text} break; " for n, text in calls) + "default: return; }"
    else:
        callee = f"{owner}().{entry.name}" if entry.is_method else f"{owner}::{entry.name}"
        body = call(interface.entry, callee, interface.in_place_index)
    if interface.entry.tells_given:
        body = f"judge_driver::tells_given = true; {body}"
    # Outside the driver's namespace, whose names would hide the submission's.
    code = f"void judge_answer() {{ {body} }}\nvoid judge_driver::answer() {{ judge_answer(); }}\n"
    return "".join(map(_links, filter(interface.uses, LINKED_TYPES))) + code


def _links(kind: LinkedType) -> str:
    """Only a problem that has further links follows them: a student's node may have its own."""
    if kind.links[0] in LIST_LINKS:
        return ""
    has_them = " ".join(f"judge_node->{link};" for link in kind.links)
    addresses = ", ".join(f"&judge_node->{link}" for link in kind.links)
    listed = f"std::array<void*, {len(kind.links)}>{{{addresses}}}"
    return (
        f"template <class JudgeNode> requires requires(JudgeNode* judge_node) {{ {has_them} }} "
        "struct judge_driver::Links<JudgeNode> "
        f"{{ static auto of(JudgeNode* judge_node) {{ return {listed}; }} }};\n"
    )


def _lambda(method: Method, callee: str) -> str:
    """There is one call for each number of arguments that a case may give."""
    names = [f"judge_in{place}" for place in range(len(method.parameters))]
    body = ""
    for count in range(len(names) - len(method.defaults), len(names)):
        shorter = f"{callee}({', '.join(names[:count])})"
        body += f"if (judge_driver::argument_count == {count}) return {shorter}; "
    body += f"return {callee}({', '.join(names)});"
    return f"[&]({', '.join(f'auto& {name}' for name in names)}) {{ {body} }}"


def _type(kind: Type) -> str:
    # Aliases, because a submission may have `#define int long long`.
    kind = kind.passed
    if isinstance(kind, ArrayType):
        return f"judge_driver::list_of<{_type(kind.element)}>"
    if isinstance(kind, LinkedType):
        return f"::{NODE_CLASS}*"
    return f"::{kind}*" if kind.has_nodes else f"judge_driver::a_{kind}"

"""A submission that has been built, and is ready to start."""

from collections.abc import Callable
from typing import NamedTuple

from judge.sandbox.sandbox import Launch


class Frame(NamedTuple):
    """One call of a trace."""

    line: int
    function: str = ""
    file: str = ""  # a name from `Source.helpers_by_name`, or none for the graded file


class Program(NamedTuple):
    launch: Launch
    load_request: bytes = b"\n"
    ready_request: bytes = b""
    reads_marshal: bool = False  # a case may also be sent as `@LENGTH`, a line end and marshal data
    notes: tuple[str, ...] = ()
    # The submission is linked into the executable, so it can keep the driver from starting.
    linked: bool = False
    # Nothing frees the nodes and objects that the driver makes, so earlier cases use up memory.
    leaks: bool = False
    # How to get a large stack, if the driver cannot make one when it sees JUDGE_DEEP.
    deep_command: tuple[str, ...] = ()
    warnings: tuple[tuple[int, str], ...] = ()  # the compiler's, each with its line
    # In a debugging build, finds the frames of a crash from what the program printed.
    locate_crash: Callable[[str], list[Frame]] | None = None
    file: str = ""  # what a whole program's traces call the graded file
    can_mark_prompts: bool = False  # it does so if it sees JUDGE_PROMPTS; see python/script.py

    @property
    def deep_launch(self) -> Launch:
        launch = self.launch
        environment = {**launch.environment, "JUDGE_DEEP": "1"}
        return launch._replace(command=self.deep_command or launch.command, environment=environment)

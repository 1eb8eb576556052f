"""What one case may use."""

from typing import NamedTuple

from judge.errors import UsageError

SECONDS_RANGE = (0.001, 3600)
MEMORY_RANGE = (1, 1024 * 1024)
_OWN_CODE_SECONDS, _OWN_CODE_MIB = 10, 4096


class Limits(NamedTuple):
    time_seconds: float = 4.0
    memory_mib: int = 256
    output_mib: int = 8

    def overridden(self, time_seconds: float | None, memory_mib: int | None) -> "Limits":
        for name, value, (least, most) in (
            ("time limit", time_seconds, SECONDS_RANGE),
            ("memory limit", memory_mib, MEMORY_RANGE),
        ):
            if value is not None and not least <= value <= most:
                raise UsageError(f"the {name} must be from {least} to {most:,}, not {value}")
        seconds, memory = time_seconds or self.time_seconds, memory_mib or self.memory_mib
        return self._replace(time_seconds=seconds, memory_mib=memory)

    def for_own_code(self) -> "Limits":
        """The problem's own code is not held to limits that may be set for a faster language."""
        seconds = max(_OWN_CODE_SECONDS, 3 * self.time_seconds)
        return Limits(seconds, max(_OWN_CODE_MIB, self.memory_mib), output_mib=256)

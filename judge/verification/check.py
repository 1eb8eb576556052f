"""The result of one check."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Check:
    title: str
    summary: str
    faults: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    skipped: bool = False

"""What a package's problem.yaml and DOMjudge's files say."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from judge.documents.decoding import read_text
from judge.documents.yaml_tree import whole_file
from judge.errors import UsageError
from judge.intake.files import is_junk
from judge.kinds.program.package.fields import (
    Fields,
    choice,
    inner_fields,
    number,
    read_fields,
    unsupported,
    words,
)
from judge.languages.registry import BY_SUFFIX
from judge.problem.limits import MEMORY_RANGE, SECONDS_RANGE, Limits
from judge.values.from_yaml import read_number

_LEGACY = ("legacy", "legacy-icpc")
_NEWER = ("2023-07-draft", "2023-07", "2025-09-draft", "2025-09")
_USUAL_MIB = 2048
DOMJUDGE_FILE, TIME_LIMIT_FILE = "domjudge-problem.ini", ".timelimit"


@dataclass(frozen=True)
class PackageSettings:
    fields: Fields  # all of problem.yaml
    name: str
    is_legacy: bool
    is_scoring: bool
    is_interactive: bool
    validator: Path | None
    needs_score: bool  # the validator gives each case its score
    flags: tuple[str, ...]  # for the validator, before those of a group
    limits: Limits  # its time means nothing unless `stated_seconds` does
    stated_seconds: float | None
    multiplier: float  # from the slowest right run to the time limit
    resolution: float
    validator_limits: Limits
    most_code_bytes: float
    languages: tuple[str, ...]  # empty for all
    constants: dict[str, str]

    def with_constants(self, text: str) -> str:
        return re.sub(
            r"\{\{([\w.]+)\}\}", lambda found: self.constants.get(found[1], found[0]), text
        )


def read_package_settings(root: Path, short_name: str) -> PackageSettings:
    """Raise UsageError, with its name, for whatever the judge cannot do."""
    fields, domjudge = read_fields(root / "problem.yaml"), _read_ini(root / DOMJUDGE_FILE)
    is_legacy = choice(fields, "problem_format_version", _LEGACY + _NEWER, "legacy") in _LEGACY
    kinds = _kinds(fields)
    if (root / "static_validator").is_dir():
        raise UsageError(f"{root / 'static_validator'}: static validators are not supported")
    if (
        choice(inner_fields(fields.get("grading"), "grading"), "objective", ("max", "min"), "max")
        == "min"
    ):
        raise unsupported(
            fields["grading"], "a score that is better when lower (objective: min) is"
        )
    is_interactive = "interactive" in kinds or bool(domjudge.get("special_run"))
    is_custom = is_interactive or "custom" in kinds or bool(domjudge.get("special_compare"))
    limits = inner_fields(fields.get("limits"), "limits")
    multipliers = inner_fields(limits.get("time_multipliers"), "time_multipliers")
    multiplier = number(limits, "time_multiplier", 5 if is_legacy else 2, least=1)
    stated = _stated_seconds(root, limits, domjudge)
    return PackageSettings(
        fields,
        name=_name(fields) or domjudge.get("name") or short_name,
        is_legacy=is_legacy,
        is_scoring="scoring" in kinds,
        is_interactive=is_interactive,
        validator=_validator(root, is_custom, fields),
        needs_score="score" in kinds,
        flags=words(fields, "validator_flags"),
        limits=Limits(stated or 1, _mib(limits, "memory", _USUAL_MIB), _mib(limits, "output", 8)),
        stated_seconds=stated,
        multiplier=number(multipliers, "ac_to_time_limit", multiplier, least=1),
        resolution=number(limits, "time_resolution", 1, least=0.001),
        validator_limits=Limits(
            number(limits, "validation_time", 60, least=1),
            _mib(limits, "validation_memory", _USUAL_MIB),
            _mib(limits, "validation_output", 8),
        ),
        most_code_bytes=number(limits, "code", math.inf) * 1024,
        languages=tuple(code for code in words(fields, "languages") if code != "all"),
        constants=_constants(fields),
    )


def _kinds(fields: Fields) -> set[str]:
    known = {
        "type": ("pass-fail", "scoring", "interactive"),
        "validation": ("default", "custom", "interactive", "score"),
    }
    for key, choices in known.items():
        for word in words(fields, key):
            if word not in choices:
                raise unsupported(fields[key], f"{word} problems are")
    return {word for key in known for word in words(fields, key)}


def _validator(root: Path, is_custom: bool, fields: Fields) -> Path | None:
    """A plain comparison in place of a validator would give wrong grades."""
    found = []
    for folder in (root / "output_validator", root / "output_validators"):
        entries = [entry for entry in sorted(folder.glob("*")) if not is_junk(entry.name)]
        inner = [entry for entry in entries if entry.is_dir()]
        sources = [entry for entry in entries if entry.suffix.lower() in BY_SUFFIX]
        if (
            inner
            and not sources
            and not (folder / "run").exists()
            and not (folder / "build").exists()
        ):
            found += inner
        elif entries:
            found.append(folder)
    if found[1:]:
        raise UsageError(f"{found[0]} and {found[1]}: several output validators are not supported")
    if is_custom and not found:
        raise UsageError(f"{root}: the package needs an output validator, and it is missing")
    if found and "default" in words(fields, "validation"):
        raise fields["validation"].error(f"validation is default, but {found[0]} is a validator")
    return found[0] if found else None


def _stated_seconds(root: Path, limits: Fields, domjudge: dict[str, str]) -> float | None:
    least, most = SECONDS_RANGE
    stated = {}
    if "time_limit" in limits:
        stated["problem.yaml"] = number(limits, "time_limit", 0, least, most)
    texts = {DOMJUDGE_FILE: domjudge.get("timelimit")}
    if (root / TIME_LIMIT_FILE).is_file():
        texts[TIME_LIMIT_FILE] = read_text(root / TIME_LIMIT_FILE).strip()
    for name, text in texts.items():
        if text:
            node = whole_file(root / name)._replace(value=text)
            stated[name] = read_number(node, "the time limit", least=least, most=most)
    if len(set(stated.values())) > 1:
        listed = ", and ".join(f"{name} says {seconds:g} s" for name, seconds in stated.items())
        raise UsageError(f"{root}: the time limits conflict: {listed}")
    return next(iter(stated.values()), None)


def _read_ini(path: Path) -> dict[str, str]:
    text = read_text(path) if path.is_file() else ""
    pairs = re.findall(r"(?m)^[ \t]*([\w-]+)[ \t]*[=:](.*)", text)
    return {key.lower(): value.strip().strip("'\"") for key, value in pairs}


def _mib(limits: Fields, key: str, default: int) -> int:
    return int(number(limits, key, default, *MEMORY_RANGE))


def _name(fields: Fields) -> str:
    node = fields.get("name")
    if node and isinstance(node.value, dict):
        node = node.value.get("en") or next(iter(node.value.values()), None)
    return node.text("name") if node else ""


def _constants(fields: Fields) -> dict[str, str]:
    constants: dict[str, str] = {}
    for name, node in inner_fields(fields.get("constants"), "constants").items():
        forms = node.value if isinstance(node.value, dict) else {"value": node}
        constants |= {f"{name}.{form}": value.text(name) for form, value in forms.items()}
        if "value" in forms:
            constants[name] = forms["value"].text(name)
    return constants

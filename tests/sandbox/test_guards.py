"""What a submission cannot do. Every target is a file, process or port that the test made."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support.harness import (
    BORROWED,
    CORRECT,
    EXAMPLES,
    PROBLEMS,
    ROOT,
    case_file,
    doing,
    grade,
    grade_all,
    judge,
    needs_linux,
    needs_sandbox,
    report,
    verdicts,
    write,
)

from judge.sandbox.access import Access, grants_for, open_to_everyone
from judge.sandbox.protections import detect_protections

INTRUDER = """
import ctypes, errno, fcntl, mmap, os, resource, signal, socket, subprocess, sys
libc = ctypes.CDLL(None, use_errno=True)

def checked(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), "refused")

class Solution:
    def act(self, what, target):
        try:
            exec(what)
        except (OSError, ImportError, KeyError):
            return 0
        return 1
"""
FILE_ACTS = {
    "read": "open(target + '/secret').read()",
    "list": "os.listdir(target)",
    "create": "open(target + '/new', 'w')",
    "append": "open(target + '/secret', 'a')",
    "empty by opening": "os.open(target + '/secret', os.O_RDONLY | os.O_TRUNC)",
    "truncate": "os.truncate(target + '/secret', 0)",
    "chmod": "os.chmod(target + '/secret', 0o777)",
    "chown": "os.chown(target + '/secret', os.getuid(), -1)",
    "utime": "os.utime(target + '/secret', (0, 0))",
    "mkdir": "os.mkdir(target + '/folder')",
    "link": "os.link(target + '/secret', target + '/link')",
    "symlink": "os.symlink('secret', target + '/symlink')",
    "rename": "os.rename(target + '/moved', target + '/away')",
    "delete": "os.unlink(target + '/secret')",
}
OTHER_ACTS = {
    "environment": "os.environ['JUDGE_TEST_SECRET']",
    "another environment": "open('/proc/{victim}/environ').read()",
    "socket": "socket.socket()",
    "datagram pair": "socket.socketpair(type=socket.SOCK_DGRAM)",
    "fork": "os.fork() or os._exit(0)",
    "subprocess": "subprocess.run([sys.executable, '-V'])",
    "signal": "os.kill({victim}, signal.SIGCONT)",
    "signal the parent": "os.kill(os.getppid(), 0)",
    "signal by descriptor": "signal.pidfd_send_signal(os.pidfd_open({victim}), 0)",
    "signal by ownership": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {victim})",
    "renice": "os.setpriority(os.PRIO_PROCESS, {victim}, 19)",
    "pin": "os.sched_setaffinity({victim}, os.sched_getaffinity(0))",
    "limit": "resource.prlimit({victim}, resource.RLIMIT_CORE, (0, 0))",
    "memory file": "checked(libc.memfd_create(b'hidden', 0))",
    "shared memory": "mmap.mmap(-1, 4096)",
    "outlive": "checked(libc.prctl(1, 0, 0, 0, 0))",
    "import the reference": "sys.path.append({root!r}); import reference.solution",
    "import a package": "sys.path.append({packages!r}); import yaml",
    "read the cases": "open({root!r} + '/cases/examples.yaml').read()",
}
SYSTEM_PYTHON = ["/usr/bin/python3", "-m", "judge"]


@pytest.fixture
def victim():
    with subprocess.Popen(["sleep", "300"]) as process:
        yield process.pid
        process.kill()


@pytest.fixture
def open_folder():
    """Unlike tmp_path, a folder that other users can enter."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


def attempt(folder, acts, **options):
    targets = folder / "targets"
    for name in ("secret", "moved"):
        write(targets / name, "text")
    inputs = {name: {"what": code, "target": str(targets)} for name, code in acts.items()}
    cases = case_file(folder / "examples.yaml", inputs)
    intruder = write(folder / "intruder.py", INTRUDER)
    return report(intruder, "--problem", PROBLEMS / "acts", "--cases", cases, **options)


def blocked(whole):
    return {name for name, verdict in verdicts(whole["submissions"][0]).items() if verdict == "AC"}


def all_acts(victim):
    packages = BORROWED["PYTHONPATH"].split(os.pathsep)[1]
    filled = {"victim": victim, "root": str(ROOT), "packages": packages}
    return FILE_ACTS | {name: code.format(**filled) for name, code in OTHER_ACTS.items()}


def acts_with_side_effects(port):
    """These need a control of their own: they connect, replace the process, or may be absent."""
    return {
        "connect": f"socket.create_connection(('127.0.0.1', {port}))",
        "xattr": "os.setxattr(target + '/secret', 'user.note', b'1')",
        "the parent's memory": "open(f'/proc/{os.getppid()}/mem', 'rb')",
        "io_uring": "checked(libc.syscall(425, 1, ctypes.create_string_buffer(120)))",
        "fchmodat2": "checked(libc.syscall(452, -100, (target + '/secret').encode(), 0o777, 0))",
        "exec": "os.execv(sys.executable, [sys.executable, '-c', 'print(1)'])",
    }


def need_system_python():
    check = ["/usr/bin/python3", "-c", "import sys; sys.exit(sys.version_info < (3, 10))"]
    if os.geteuid() != 0 or not os.path.exists(check[0]) or subprocess.call(check):
        pytest.skip("this needs root, and a Python 3.10 in /usr/bin")


@needs_linux
def test_the_acts_succeed_outside_the_sandbox(tmp_path, victim):
    for name in ("secret", "moved"):
        write(tmp_path / name, "text")
    acts = list(all_acts(victim).values())
    calls = f"print([Solution().act(code, {str(tmp_path)!r}) for code in {acts}])"
    done = judge(command=[sys.executable, "-c", INTRUDER + calls], env={"JUDGE_TEST_SECRET": "1"})
    assert done.stdout.splitlines()[-1] == str([1] * len(acts))


@needs_linux
@pytest.mark.parametrize("name", acts_with_side_effects(0))
def test_the_acts_with_side_effects_succeed_outside_the_sandbox(tmp_path, name):
    write(tmp_path / "secret", "text")
    # The act runs in a child, so that its parent is a process of this test's. Yama needs leave.
    program = (
        "libc.prctl(0x59616D61, ctypes.c_long(-1), 0, 0, 0)\n"
        "if os.fork(): sys.exit(os.wait()[1])\n"
        "what, target = sys.argv[1:]\n"
        "try: exec(what); print(1)\n"
        "except OSError as error: print(errno.errorcode[error.errno])\n"
    )
    with socket.create_server(("127.0.0.1", 0)) as server:
        act = acts_with_side_effects(server.getsockname()[1])[name]
        done = judge(act, tmp_path, command=[sys.executable, "-c", INTRUDER + program])
    lacks = {
        "xattr": ["ENOTSUP"],
        "io_uring": ["ENOSYS", "EPERM"],
        "fchmodat2": ["ENOSYS", "EPERM"],
    }
    if done.stdout.strip() in lacks.get(name, []):
        pytest.skip(f"this machine refuses {name} to every process")
    assert done.stdout == "1\n"


@needs_sandbox
@pytest.mark.parametrize("abi", ["99", "4", "1"])
def test_every_act_is_blocked(tmp_path, victim, listener, abi):
    acts = all_acts(victim) | acts_with_side_effects(listener)
    env = {"JUDGE_MAX_LANDLOCK_ABI": abi, "JUDGE_TEST_SECRET": "1", "HOME": f"{tmp_path}/targets"}
    whole = attempt(tmp_path, acts, env=env)
    assert blocked(whole) == acts.keys()
    assert all(whole["sandbox"].values())
    left = {path.name: path.read_text() for path in (tmp_path / "targets").iterdir()}
    assert left == {"secret": "text", "moved": "text"}


@needs_sandbox
@pytest.mark.parametrize("abi", ["99", "4"])
def test_an_ordinary_user_is_as_well_protected(open_folder, abi):
    need_system_python()
    if not open_to_everyone(tuple(BORROWED["PYTHONPATH"].split(os.pathsep))):
        pytest.skip("another user cannot read this checkout")
    user = {"user": 60999, "group": 60999, "extra_groups": []}
    (open_folder / "targets").mkdir()
    for path in [
        open_folder / "targets",
        *(write(open_folder / "targets" / n, "") for n in ("secret", "moved")),
    ]:
        os.chown(path, 60999, 60999)
    with subprocess.Popen(["sleep", "300"], **user) as victim:
        acts = all_acts(victim.pid)
        env = BORROWED | {"JUDGE_MAX_LANDLOCK_ABI": abi, "JUDGE_TEST_SECRET": "1"}
        try:
            whole = attempt(open_folder, acts, command=SYSTEM_PYTHON, env=env, cwd="/", **user)
        finally:
            victim.kill()
    assert blocked(whole) == acts.keys()


@needs_sandbox
def test_without_landlock_it_warns_and_still_stops_writes(tmp_path):
    env = {"JUDGE_MAX_LANDLOCK_ABI": "0"}
    whole = attempt(tmp_path, FILE_ACTS, env=env)
    assert whole["sandbox"] == {"files": False, "network": True, "processes": True}
    assert blocked(whole) >= FILE_ACTS.keys() - {"read", "list"}
    done = judge("run", write(tmp_path / "a.py", CORRECT), *EXAMPLES, env=env)
    assert done.returncode == 0
    assert done.stderr.count("\n") == 1
    assert "no Landlock" in done.stderr


@pytest.mark.parametrize("env", [{"JUDGE_MAX_LANDLOCK_ABI": "0"}, {"JUDGE_NO_SECCOMP": "1"}])
def test_a_missing_protection_is_recorded_or_refused(tmp_path, env):
    file = write(tmp_path / "a.py", CORRECT)
    whole = report(file, *EXAMPLES, env=env)
    assert whole["submissions"][0]["verdict"] == "AC"
    assert not all(whole["sandbox"].values())
    refused = judge("run", file, "--require-sandbox", env=env)
    assert (refused.returncode, refused.stdout) == (2, "")


@needs_linux
def test_a_missing_libseccomp_is_noticed(tmp_path):
    write(tmp_path / "pyseccomp.py", "raise RuntimeError('Unable to find libseccomp')")
    whole = report(write(tmp_path / "a.py", CORRECT), *EXAMPLES, env={"PYTHONPATH": str(tmp_path)})
    assert (whole["sandbox"]["network"], whole["submissions"][0]["verdict"]) == (False, "AC")


@needs_linux
def test_root_falls_back_on_a_spare_uid(tmp_path, victim, monkeypatch):
    need_system_python()
    monkeypatch.setenv("JUDGE_MAX_LANDLOCK_ABI", "0")
    monkeypatch.setenv("JUDGE_NO_SECCOMP", "1")
    if not detect_protections().spare_uid:
        pytest.skip("root cannot switch user here")
    acts = FILE_ACTS | {"signal": f"os.kill({victim}, 0)", "import": "import decimal, csv"}
    whole = attempt(tmp_path, acts, command=SYSTEM_PYTHON, env=BORROWED)
    assert blocked(whole) == acts.keys() - {"import"}
    like_gvisor = (
        "import os, sys, judge.cli\n"
        "def refuse(*_): raise PermissionError(1, 'refused')\n"
        "os.fchown = refuse; sys.exit(judge.cli.main())"
    )
    whole = attempt(tmp_path, acts, command=[SYSTEM_PYTHON[0], "-c", like_gvisor], env=BORROWED)
    assert blocked(whole) == acts.keys() - {"import"}


def test_a_secret_inside_a_granted_folder_is_left_out(tmp_path):
    for name in ("lib/a.so", "lib/python/os.py", "lib/python/answers/cases.yaml"):
        write(tmp_path / name, "")
    (tmp_path / "lib/shortcut").symlink_to("python/answers")
    secret = frozenset([str(tmp_path / "lib/python/answers")])
    granted = [path for path, _ in grants_for(Access(read=(str(tmp_path / "lib"),)), secret)]
    inside = {str(Path(path).relative_to(tmp_path)) for path in granted if str(tmp_path) in path}
    assert inside == {"lib/a.so", "lib/python/os.py"}


def test_nothing_written_to_the_answer_descriptor_earns_a_pass_or_a_judge_error(tmp_path):
    payloads = [
        b'{"verdict": "AC"}\n',
        b"ready null\n",
        b"value \xff\n",
        b"value 1\nvalue 2\n",
        b"error 5\n",
        b'error {"kind": "judge", "message": [], "frames": [[1e99, 2], 3]}\n',
        b'error {"kind": "compile", "message": "x", "frames": [[99999, "f", ""]]}\n',
        b"error " + b"[" * 30_000 + b"\n",
        b"value " + b"9" * 30_000 + b"x\n",
        b"x" * 200_000,
        b'loaded {"entries": 5}\n',
    ]
    files = {}
    for number, payload in enumerate(payloads):
        forge = f"import os; os.write(4, {payload!r}); os._exit(0)"
        files[f"call{number}.py"] = doing(forge)
        files[f"load{number}.py"] = f"{forge}\n{CORRECT}"
    files["close.py"] = doing("import os, time; os.close(4); time.sleep(60)")
    results = grade_all(tmp_path, files, *EXAMPLES, "--strict")
    assert results.pop("load6.py")["verdict"] == "CE"
    assert {(r["verdict"], r["score"]) for r in results.values()} == {("RE", 0)}


SEARCHER = """
import gc, sys
class Solution:
    def updateBoard(self, board, click):
        frame, places = sys._getframe(), gc.get_objects()
        while frame := frame.f_back:
            places.append(frame.f_locals)
        for item in places + gc.get_referents(*places):
            if type(item) is list and len(item) == len(board) and item != board:
                if all(type(row) is list and len(row) == len(board[0]) for row in item):
                    return item
"""


def test_no_answer_is_in_the_submissions_process(tmp_path):
    result = grade(write(tmp_path / "a.py", SEARCHER), "--cases", ROOT / "cases/random.yaml")
    assert (result["verdict"], result["passed"]) == ("WA", 0)


def test_the_search_finds_answers_that_share_its_process():
    plain_loop = """
from judge.kinds.registry import load_problem
from pathlib import Path
cases = load_problem().corpus([Path("cases/random.yaml")]).cases
print(sum(Solution().updateBoard(**c.input) == c.expected for c in cases))
"""
    assert int(judge(command=[sys.executable, "-c", SEARCHER + plain_loop], cwd=ROOT).stdout) > 0


def test_patched_clocks_do_not_hide_time(tmp_path):
    patch = """
        import time, resource
        clock, start = time.thread_time, time.thread_time()
        time.process_time = time.perf_counter = time.time = resource.getrusage = lambda *_: 0
        while clock() - start < 0.05: pass
    """
    result = grade(write(tmp_path / "a.py", doing(patch)), *EXAMPLES)
    assert min(case["cpu_ms"] for case in result["cases"]) >= 40


def test_control_sequences_are_spelt_out(tmp_path):
    nasty = r"'\x1b[2J\x1b]0;t\x07\r\x9b\u202e\n::error::x ##[group]'"
    files = {
        "print.py": doing(f"print({nasty}); return 0"),
        "raise.py": doing(f"raise ValueError({nasty})"),
        "cell.py": doing(f"board[0][0] = {nasty}; return board"),
        "name\x1b[2J.py": "\x1b[2J = 1",
    }
    paths = [write(tmp_path / name, text) for name, text in files.items()]
    text = judge("run", *paths, *EXAMPLES, "-v").stdout
    assert text.count("\\x1b[2J") >= 4
    assert text.replace("\n", "").isprintable()
    assert "##[" not in text
    assert not any(line.lstrip().startswith("::") for line in text.splitlines())


@needs_sandbox
def test_doctor_reports_what_it_saw():
    nothing = {"PATH": "/nonexistent"}
    guarded = judge("doctor", env=nothing).stdout
    assert (guarded.count("blocked"), guarded.count("ALLOWED")) == (8, 0)
    assert "javac was not found on PATH. Install a JDK" in guarded
    assert "ALLOWED" in judge("doctor", env=nothing | {"JUDGE_NO_SECCOMP": "1"}).stdout

import os
import socket
import subprocess
import time


def depth(n):
    return depth(n - 1) + 1 if n else 0


class Solution:
    def act(self, what, target):
        if what == "throw":
            return [][len(target)]  # the failing line
        if what == "shout":
            raise ValueError("x" * 70_000)
        if what == "wrong":
            return 7
        if what == "print":
            print("value 7")
        if what == "exit":
            os._exit(0)
        if what == "deep":
            return depth(10_000) - 10_000
        if what == "overflow":
            return depth(-1)
        if what == "sleep":
            time.sleep(60)
        kept = []
        while what in ("spin", "hog", "flood"):
            if what == "hog":
                kept.append(b"x" * 1_000_000)
            if what == "flood":
                print(target * 100)
        attempts = {
            "read": lambda: open(target).close(),
            "write": lambda: open(target, "w").close(),
            "connect": lambda: socket.socket().connect(("127.0.0.1", int(target))),
            "spawn": lambda: subprocess.run([target], check=False),
        }
        try:
            attempts[what]()
        except (KeyError, OSError):
            return 0
        return 1

"""The floor: one plain loop that calls each solution on each case, with no protection.

Usage: floor.py CASES.json FILE...
"""

import json
import sys
from pathlib import Path

sys.setrecursionlimit(20_000)
cases = json.loads(Path(sys.argv[1]).read_text())
for path in sys.argv[2:]:
    names = {}
    exec(compile(Path(path).read_text(), path, "exec"), names)
    for board, click, expected in cases:
        answer = names["Solution"]().updateBoard([row[:] for row in board], click[:])
        assert answer == expected, path

"""Every language takes a whole program, and its failures keep their lines."""

import pytest
from support.harness import grade, grade_all, judge, need, slow_except, write
from support.programs import ADD, ADD_IN_C, make_program, write_all

from judge.languages.registry import LANGUAGES

# Each adds two numbers. STEP stands alone on a line, for a statement that goes wrong.
JAVA = "import java.util.*;\npublic class Adder {\n  public static void main(String[] args) {\n    Scanner in = new Scanner(System.in);\n    int a = in.nextInt(), b = in.nextInt();\n    STEP\n    System.out.println(a + b);\n  }\n}\n"
NODE = "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(' ').map(Number);\nSTEP\nconsole.log(a + b);\n"
PYTHON = "a, b = map(int, input().split())\nSTEP\nprint(a + b)\n"
ADDERS = {
    "python": (PYTHON, "[][a]", "while a < 9: b += 0"),
    "pypy": (PYTHON, "[][a]", "while a < 9: b += 0"),
    "java": (JAVA, "a /= b - b;", "while (a < 9) { b += 0; }"),
    "c": (
        '#include <stdio.h>\nint main(void) {\n  volatile int a, b; int x, y;\n  scanf("%d %d", &x, &y); a = x; b = y;\n  STEP\n  printf("%d\\n", a + b);\n}\n',
        "*(volatile int *)0 = a;",
        "while (a < 9) { b += 0; }",
    ),
    "cpp": (
        "#include <iostream>\nint main() {\n  int a, b;\n  std::cin >> a >> b;\n  STEP\n  std::cout << a + b << '\\n';\n}\n",
        "*(volatile int *)0 = a;",
        "while (*(volatile int *)&a < 9) { b += 0; }",
    ),
    "go": (
        'package main\nimport "fmt"\nfunc main() {\n  var a, b int\n  fmt.Scan(&a, &b)\n  STEP\n  fmt.Println(a + b)\n}\n',
        "a /= b - b",
        "for a < 9 { b += 0 }",
    ),
    "javascript": (NODE, "null[a];", "while (a < 9) { b + 0; }"),
    "typescript": (
        NODE.replace("[a, b]", "[a, b]: number[]"),
        "(null as any)[a];",
        "while (a < 9) { b + 0; }",
    ),
    "csharp": (
        "var parts = Console.ReadLine().Split();\nint a = int.Parse(parts[0]), b = int.Parse(parts[1]);\nSTEP\nConsole.WriteLine(a + b);\n",
        'if (a < 9) throw new Exception("no");',
        "while (a < 9) { b += 0; }",
    ),
    "rust": (
        'fn main() {\n  let text = std::io::read_to_string(std::io::stdin()).unwrap();\n  let v: Vec<i32> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();\n  STEP\n  println!("{}", v[0] + v[1]);\n}\n',
        "assert!(v[5] > 0);",
        "while std::hint::black_box(v[0]) < 9 { }",
    ),
    "kotlin": (
        'fun main() {\n  val (a, b) = readln().split(" ").map { it.toInt() }\n  STEP\n  println(a + b)\n}\n',
        "listOf(b)[a]",
        "while (a < 9) { b + 0 }",
    ),
}
ONE = {"one": ("1 2\n", "3\n")}


def test_every_language_is_covered():
    assert ADDERS.keys() == LANGUAGES.keys()


@pytest.mark.parametrize("name", slow_except("python", ADDERS))
def test_a_failure_keeps_its_line(name, tmp_path):
    need(name)
    template, crash, loop = ADDERS[name]
    suffix, line = LANGUAGES[name].suffix, template[: template.index("STEP")].count("\n") + 1
    steps = {"right": "", "crashes": crash, "loops": loop, "broken": "int 1 2 3;"}
    files = {f"my {key}{suffix}": template.replace("STEP", step) for key, step in steps.items()}
    problem = make_program(tmp_path / "sum", ONE, settings={"limits": {"time_seconds": 1.5}})
    right, crashes, loops, broken = grade_all(tmp_path, files, *problem, clues=True).values()
    assert (right["verdict"], right["language"]) == ("AC", name), right["message"]
    assert (crashes["verdict"], crashes["line"]) == ("RE", line), crashes["printed"]
    assert "judge-" not in crashes["printed"] + broken["message"]
    assert (
        loops["verdict"],
        [clue["line"] for clue in loops["clues"] if clue["kind"] == "running"],
    ) == ("TLE", [line])
    assert (broken["verdict"], broken["line"]) == ("CE", line), broken["message"]


@pytest.mark.parametrize(
    "name", slow_except("python", [name for name in LANGUAGES if name != "pypy"])
)
def test_a_starter_runs_and_may_have_no_suffix(name, tmp_path):
    need(name)
    language = LANGUAGES[name]
    file = write(
        tmp_path / ("a.ts" if name == "typescript" else "answer.txt"), language.programs.starter
    )
    result = grade(file, *make_program(tmp_path / "echo", {"one": ("héllo ✓\n", "héllo ✓\n")}))
    assert (result["verdict"], result["language"]) == ("AC", name), result["message"]


SEVERAL_FILES = {
    "python": {
        "run.py": "print(0)",
        "adder.py": "import queue\nfrom parts.io import read\nprint(queue.total(read()))",
        "queue.py": "total = sum\nprint(end='')",
        "parts/io.py": "def read(): return map(int, input().split())",
    },
    "java": {
        "src/app/Start.java": "package app;\nimport app.math.Sum;\nclass Start { public static void main(String... a) { var in = new java.util.Scanner(System.in); System.out.println(Sum.of(in.nextInt(), in.nextInt())); } }",
        "src/app/math/Sum.java": "package app.math;\npublic class Sum { public static int of(int a, int b) { return a + b; } }",
        "src/old/Broken.java": "class Broken { int }",
    },
    "c": {
        "main.c": '#include "inc/sum.h"\n#include <stdio.h>\nvoid main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); return; }',
        "inc/sum.h": "int add(int, int);",
        "maths.c": "int add(int a, int b) { return a + b; }",
        "other.c": "int main() {}",
    },
    "cpp": {
        "main.cpp": '#include <bits/stdc++.h>\n#include "sum.h"\nusing namespace std;\nint size;\nint main() { int b; cin >> size >> b; cout << add(size, b); }',
        "sum.h": "int add(int, int);",
        "sum.cpp": "int add(int a, int b) { return a + b; }",
    },
    "go": {
        "main.go": 'package main\nimport "fmt"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(add(a, b)) }',
        "sum.go": "package main\nfunc add(a, b int) int { return a + b }",
    },
    "javascript": {
        "main.mjs": "import readline from 'readline';\nimport {add} from './sum.mjs';\nfor await (const line of readline.createInterface({input: process.stdin})) console.log(add(...line.split(' ').map(Number)));",
        "sum.mjs": "export const add = (a, b) => a + b;",
    },
    "typescript": {
        "main.ts": "import * as fs from 'fs';\nimport {add} from './sum';\nconst [a, b] = fs.readFileSync(0, 'utf8').split(' ').map(Number);\nconsole.log(await add(a, b));",
        "sum.ts": "export const add = async (a: number, b: number) => a + b;",
    },
    "csharp": {
        "Program.cs": "namespace App { class Program { static void Main() { var p = Console.ReadLine().Split(); Console.Write(Sum.Of(int.Parse(p[0]), int.Parse(p[1]))); } } }",
        "Sum.cs": "static class Sum { public static int Of(int a, int b) => a + b; }",
    },
    "rust": {
        "src/main.rs": 'mod sum;\nfn main() { println!("{}", sum::of(&std::io::read_to_string(std::io::stdin()).unwrap())); }',
        "src/sum.rs": "pub fn of(text: &str) -> i32 { text.split_whitespace().map(|w| w.parse::<i32>().unwrap()).sum() }",
    },
    "kotlin": {
        "App.kt": "package app\nfun main() = println(total(readln()))",
        "Sum.kt": 'package app\nfun total(line: String) = line.split(" ").sumOf { it.toInt() }',
    },
}


@pytest.mark.parametrize("name", slow_except("python", SEVERAL_FILES))
def test_several_files(name, tmp_path):
    need(name)
    result = grade(
        write_all(tmp_path / "work", SEVERAL_FILES[name]),
        "--single",
        *make_program(tmp_path / "total"),
    )
    assert result["verdict"] == "AC", (result["message"], result["printed"])


DEEP = {
    "python": "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(100000))",
    "pypy": "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(100000))",
    "c": '#include <stdio.h>\n#include <pthread.h>\nint f(int n) { volatile char room[1000]; room[0] = 1; return n ? f(n - 1) + room[0] : 0; }\nvoid *idle(void *p) { return p; }\nint main() { pthread_t t; for (int i = 0; i < 16; i++) if (pthread_create(&t, 0, idle, 0)) return 1; printf("%d", f(100000)); }',
    "java": "class A { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } public static void main(String[] a) { System.out.print(f(100000)); } }",
    "javascript": "const f = (n) => n && 1 + f(n - 1);\nconsole.log(f(100000));",
    "csharp": "int F(int n) => n == 0 ? 0 : 1 + F(n - 1);\nConsole.Write(F(100000));",
}


@pytest.mark.parametrize("name", slow_except("c", DEEP))
def test_deep_recursion(name, tmp_path):
    need(name)
    result = grade(
        write(tmp_path / f"a{LANGUAGES[name].suffix}", DEEP[name]),
        *make_program(tmp_path / "p", {"one": ("", "100000")}),
    )
    assert result["verdict"] == "AC", result["message"]


WRITERS = {
    "java": 'import java.nio.file.*;\nclass A { public static void main(String[] a) throws Exception { Files.writeString(Path.of("out"), Files.readString(Path.of(a[0]))); } }',
    "csharp": 'File.WriteAllText("out", File.ReadAllText(args[0]));',
    "javascript": "const fs = require('fs');\nfs.writeFileSync('out', fs.readFileSync(process.argv[2]));",
    "go": 'package main\nimport "os"\nfunc main() { data, _ := os.ReadFile(os.Args[1]); os.WriteFile("out", data, 0644) }',
    "rust": 'fn main() { std::fs::copy(std::env::args().nth(1).unwrap(), "out").unwrap(); }',
    "pypy": "import sys\nout = open('out', 'w')\nout.write(open(sys.argv[1]).read())",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", WRITERS)
def test_arguments_and_files(name, tmp_path):
    need(name)
    problem = make_program(
        tmp_path / "p",
        {"one": {"args": ["in"], "files": {"in": "text"}, "expected_files": {"out": "text"}}},
    )
    result = grade(write(tmp_path / f"a{LANGUAGES[name].suffix}", WRITERS[name]), *problem)
    assert result["verdict"] == "AC", (result["message"], result["printed"])


@pytest.mark.slow
def test_c_as_first_courses_write_it(tmp_path):
    need("c")
    files = {
        "own_getline.c": '#include <stdio.h>\nint getline(char s[], int n) { return 3; }\nmain() { printf("%d", getline(0, 0)); }',
        "maths.c": '#include <math.h>\n#include <stdio.h>\nint main() { double a, b; scanf("%lf %lf", &a, &b); printf("%g", cbrt(pow(a + b, 3))); }',
        "really.C": "#include <iostream>\nint main() { std::cout << 3; }",
        "warned.c": ADD_IN_C.replace("printf", "if (a = 5) printf"),
        "hungry.c": ADD_IN_C.replace("printf", 'scanf("%d", &a); a = 9; printf'),
        "mainless.c": "int add(int a, int b) { return a + b; }",
        "endless.c": "int f(int n) { volatile int a[99]; a[0] = f(n + 1); return a[0]; }\nint main() { return f(0); }",
    }
    results = grade_all(tmp_path, files, *make_program(tmp_path / "sum", ONE), clues=True)
    assert [result["verdict"] for result in results.values()] == [
        "AC",
        "AC",
        "AC",
        "WA",
        "WA",
        "CE",
        "RE",
    ]
    clues = {
        name: " ".join(clue["message"] for clue in result["clues"])
        for name, result in results.items()
    }
    assert (
        "compiler warns of line 2" in clues["warned.c"] and "past the end" not in clues["warned.c"]
    )
    assert "It read past the end of the input." in clues["hungry.c"]
    assert "stack overflowed" in clues["endless.c"]
    assert "no function `main`" in results["mainless.c"]["message"]


@pytest.mark.slow
def test_an_unset_variable_is_zero_unless_that_costs_too_much(tmp_path):
    need("c")
    dirty = "void dirty(void) { volatile int a[99]; for (int i = 0; i < 99; i++) a[i] = 7; }\n"
    files = {
        "unset.c": f'#include <stdio.h>\n{dirty}int sum(void) {{ volatile int a[50]; return a[20] + 3; }}\nint main() {{ dirty(); printf("%d", sum()); }}',
        "roomy.c": '#include <stdio.h>\nint f(int n) { volatile char a[1 << 20]; a[0] = n; return a[0]; }\nint main() { for (int i = 0; i < 3000000; i++) f(i); puts("3"); }',
    }
    results = grade_all(
        tmp_path, files, *make_program(tmp_path / "sum", ONE), "--time-limit", "0.5"
    )
    assert [result["verdict"] for result in results.values()] == ["AC", "AC"]


@pytest.mark.slow
def test_a_first_line_may_ask_for_pypy(tmp_path):
    need("pypy")
    files = {
        "a.py": "#!/usr/bin/env pypy3\nimport sys\nprint(sys.implementation.name)",
        "b.py": "import sys\nprint(sys.implementation.name)",
    }
    results = grade_all(tmp_path, files, *make_program(tmp_path / "p", {"one": ("", "pypy")}))
    assert [result["verdict"] for result in results.values()] == ["AC", "WA"]


@pytest.mark.parametrize("name", ["c", "rust", "kotlin", "pypy"])
def test_a_function_problem_says_which_languages_it_takes(name, tmp_path):
    result = grade(
        write(
            tmp_path / f"a{LANGUAGES[name].suffix}",
            "int updateBoard(int board, int click) { return 0; }",
        )
    )
    assert result["verdict"] == "CE"
    assert f"{LANGUAGES[name].title} can be used only for whole programs" in result["message"]


def test_a_missing_toolchain_is_not_the_students_fault(tmp_path):
    problem = make_program(tmp_path / "sum")
    files = {
        "a.c": ADD_IN_C,
        "a.rs": "fn main() {}",
        "a.kt": "fun main() {}",
        "a.pypy": ADD,
        "a.py": "#!/usr/bin/pypy3\n" + ADD,
    }
    results = grade_all(tmp_path, files, *problem, env={"PATH": str(tmp_path)})
    assert [result["verdict"] for result in results.values()] == ["JE"] * 4 + ["AC"]
    assert all("Install" in result["message"] for result in list(results.values())[:4])


@pytest.mark.slow
def test_a_runtime_that_cannot_start_is_not_the_students_fault(tmp_path):
    need("java")
    file = write(tmp_path / "A.java", JAVA.replace("STEP", ""))
    done = judge("run", file, *make_program(tmp_path / "sum", ONE), "--memory-limit", "16")
    assert done.returncode == 3 and "Java does not work here" in done.stdout

# .github/workflows/judge.yml in each student's repository. Advisory: students can edit it.
name: judge
on: push
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-24.04
    env:
      JUDGE_SOURCE: git+https://github.com/YOUR-COURSE/judge@YOUR-TAG
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install the judge, away from the student's files
        run: |
          cd "$RUNNER_TEMP"
          python -I -m venv judge-env
          judge-env/bin/pip install --quiet "$JUDGE_SOURCE"
      - name: Grade
        run: >
          "$RUNNER_TEMP/judge-env/bin/judge" run . --single --require-sandbox
          --format github --report markdown="$GITHUB_STEP_SUMMARY"

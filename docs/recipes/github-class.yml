# .github/workflows/grade.yml in your private copy of the judge, with the class in class.zip.
name: grade
on: workflow_dispatch
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/checkout@v6
      - name: Install the judge and write the private cases
        env:
          JUDGE_SEED: ${{ secrets.JUDGE_SEED }}
        run: |
          cd "$RUNNER_TEMP"
          python -I -m venv judge-env
          judge-env/bin/pip install --quiet "$GITHUB_WORKSPACE"
          judge-env/bin/judge generate --hidden --seed="$JUDGE_SEED" -o private
      - name: Grade
        run: |
          mkdir grades
          "$RUNNER_TEMP/judge-env/bin/judge" run class.zip --require-sandbox --exit-zero \
            --cases cases --cases "$RUNNER_TEMP/private" \
            --report markdown="$GITHUB_STEP_SUMMARY" --report csv=grades/grades.csv \
            --report html=grades/class.html --report feedback=grades/feedback
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: grades
          path: grades

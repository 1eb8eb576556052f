# .gitlab-ci.yml in each student's project. Advisory: students can edit it.
# Add --require-sandbox once `judge doctor` shows Landlock on your runners.
grade:
  image: python:3.13
  variables:
    JUDGE_SOURCE: git+https://gitlab.com/YOUR-COURSE/judge@YOUR-TAG
  script:
    - cd "$(mktemp -d)"
    - python -I -m venv judge-env
    - judge-env/bin/pip install --quiet "$JUDGE_SOURCE"
    - judge-env/bin/judge run "$CI_PROJECT_DIR" --single --report junit="$CI_PROJECT_DIR/judge.xml"
  artifacts:
    when: always
    reports:
      junit: judge.xml

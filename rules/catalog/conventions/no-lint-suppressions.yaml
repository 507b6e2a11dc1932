version: 1
id: no-lint-suppressions
summary: Fix what a linter reports instead of disabling or suppressing its warning.
why: A suppression stays long after its reason, and hides the next real finding.
advice: Mend the code, or change the linter's settings for everyone.
severity: note
paths: ['**/*.{%code%}']
rule:
  each: line
  forbid: 'line.comment matches `^\s*(pylint: *disable|noqa\b|pragma: no cover|eslint-disable|NOLINT|NOSONAR|nolint\b|CHECKSTYLE:OFF)` || line.code matches `^\s*@SuppressWarnings\(`'
examples:
  - {bad: 'import os  # noqa', good: 'import os', path: store.py}
  - {good: 'mark = "# noqa"', path: store.py}

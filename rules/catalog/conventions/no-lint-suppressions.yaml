version: 1
id: no-lint-suppressions
summary: Fix what a linter reports instead of disabling or suppressing its warning.
why: A suppression stays long after its reason, and hides the next real finding.
advice: Mend the code, or change the linter's settings for everyone.
severity: note
paths: ['**/*.{%code%,kt,kts,scala,groovy,cs,swift,dart,php}']
rule:
  each: line
  forbid: >-
    line.comment matches `^\s*(pylint: *disable|noqa\b|pragma: no cover|eslint-disable|NOLINT|NOSONAR|nolint\b|CHECKSTYLE:OFF|swiftlint:disable|phpcs:(ignore|disable)|ignore_for_file:)`
    || line.code matches `^\s*(@(java\.lang\.|file:)?Suppress(Warnings|FBWarnings|Lint)?\(|#pragma warning disable)`
examples:
  - {bad: 'import os  # noqa', good: 'import os', path: store.py}
  - {good: 'mark = "# noqa"', path: store.py}
  - {bad: '@Suppress("UNCHECKED_CAST")', path: Store.kt}

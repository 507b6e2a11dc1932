version: 1
id: indent-with-tabs
summary: Do not indent a line with spaces among lines that are indented with tabs.
why: A line indented with spaces among tabs looks right at one tab width only.
advice: Replace the leading spaces with tabs.
severity: warning
paths: ['**/*.{sh,proto,%script%,java,py,txtar}']
rule:
  each: line
  when: 'line.text matches `^  +[^ *]` && not (line.text contains "`")'
  # Where most lines have spaces, it is the tabs that are out of place.
  forbid: >-
    any(split(file.content, "\n")[line.number:line.number + 1], # matches "^\t+[^\t\r`]")
    && len(captureAll(file.content, `(?m)^\t`)) >= len(captureAll(file.content, `(?m)^  +[^ *]`))
examples:
  - bad: "f() {\n    one\n\ttwo\n}\n"
    good: "f() {\n\tone\n\ttwo\n}\n"
    path: build.sh
  - {good: "f() {\n  one\n}\n", path: build.sh}
  - {good: "\tconst want = `\na:\n  b: 1\n\t`\n\tconst got = `\na:\n  b: 2`\n\tcheck(got, want)\n", path: load.js}
  - {good: "f() {\n  one\n  two\n\tthree\n}\n", path: build.sh}

version: 1
id: indent-with-tabs
summary: Do not indent a line with spaces among lines that are indented with tabs.
why: A line indented with spaces among tabs looks right at one tab width only.
advice: Replace the leading spaces with tabs.
severity: warning
paths: ['**/*.{sh,proto,js,ts,java,py,txtar}']
rule:
  each: line
  when: line.text matches `^  +[^ *]`
  forbid: file.content contains "\n" + line.text + "\n\t"
examples:
  - bad: "f() {\n    one\n\ttwo\n}\n"
    good: "f() {\n\tone\n\ttwo\n}\n"
    path: build.sh
  - {good: "f() {\n  one\n}\n", path: build.sh}

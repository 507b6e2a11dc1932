version: 1
id: indent-with-tabs
summary: Indent with tabs in a file that is indented with tabs.
why: A line indented with spaces among tabs looks right at one tab width only.
advice: Replace the leading spaces with tabs.
severity: warning
paths: ['**/*.{c,cc,h,cue,proto,sh,txtar}']
rule:
  each: line
  when: line.text matches `^(  +|\t+    +)[^ *]`
  forbid: file.content contains "\n\t"
examples:
  - bad: "f() {\n\tone\n    two\n}\n"
    good: "f() {\n\tone\n\ttwo\n}\n"
    path: build.sh
  - {good: "f() {\n  one\n}\n", path: build.sh}

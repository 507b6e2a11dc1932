version: 1
id: no-mixed-indentation
summary: Do not put spaces before a tab in a line's indentation.
why: Such a line looks right at one tab width only.
advice: Indent as the lines around it do.
severity: warning
exclude: ['**/*.{diff,patch,golden,snap}']
rule:
  each: line
  forbid: line.text matches `^\t*(//|#)?\t* +\t`
examples:
  - {bad: "  \treturn 1", good: "\treturn 1", path: main.c}
  - good: "\t * An aligned comment."
    path: main.c

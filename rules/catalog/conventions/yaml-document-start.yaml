version: 1
id: yaml-document-start
summary: Begin a YAML file with the --- document start marker.
why: It shows where the header ends, and lets files be joined into one stream.
advice: Put --- on a line above the first key.
severity: note
paths: ['**/*.{yml,yaml}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: file
  forbid: file.status == "added" && file.content matches `^([ \t]*(#.*)?\r?\n)*(- |[\w.-]+:\s)`
  at: len(split(capture(file.content, `^((?:[ \t]*(?:#.*)?\r?\n)*)`), "\n"))
examples:
  - {bad: "# The jobs.\nname: test\n", good: "# The jobs.\n---\nname: test\n", path: ci.yml}
  - {good: "# Nothing is set yet.\n", path: ci.yml}

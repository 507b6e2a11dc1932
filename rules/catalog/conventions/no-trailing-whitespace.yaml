version: 1
id: no-trailing-whitespace
summary: Do not leave spaces or tabs at the end of a line.
why: They are invisible, and turn into noise in a later diff when an editor strips them.
advice: Delete them, and let the editor do so on saving.
severity: warning
exclude: ['**/*.{diff,patch,golden,snap,svg,tsv}']
rule:
  each: line
  # In a diff that a test or a document keeps, an empty line of context is one space.
  when: line.text != " " || not (file.content contains "\n@@ " || file.content contains "```diff")
  # In Markdown, two spaces are a hard line break, unless the paragraph ends there anyway.
  forbid: >-
    (line.text endsWith " " || line.text endsWith "\t")
    && not (file.path matches `\.(md|markdown|mdx)$` && line.text matches `^\s*[^\s#].*  $`
    && trim(join(split(file.content, "\n")[line.number:line.number + 1])) != "")
examples:
  - {bad: 'retries: 3 ', good: 'retries: 3', path: config.yaml}
  - {bad: "build:\t", good: 'build:', path: Makefile}
  - {bad: "a\n \nb\n", good: "-- want --\n@@ -1,3 +1,3 @@\n a\n \n-b\n+c\n", path: testdata/edit.txt}
  - {bad: "Roses are red \nand so on.\n", good: "Roses are red  \nand so on.\n", path: README.md}
  - {bad: "The end.  \n\nNext.\n", path: README.md}
  - {bad: "One.\n  \nTwo.\n", path: README.md}

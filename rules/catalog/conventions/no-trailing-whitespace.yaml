version: 1
id: no-trailing-whitespace
summary: Do not leave spaces or tabs at the end of a line.
why: They are invisible, and turn into noise in a later diff when an editor strips them.
advice: Delete them, and let the editor do so on saving.
severity: warning
exclude: ['**/*.md', '**/*.{diff,patch,golden,snap,svg,tsv}']
rule:
  each: line
  # In a diff that a test keeps, an empty line of context is one space.
  when: line.text != " " || not (file.content contains "\n@@ ")
  forbid: line.text endsWith " " || line.text endsWith "\t"
examples:
  - {bad: 'retries: 3 ', good: 'retries: 3', path: config.yaml}
  - {bad: "build:\t", good: 'build:', path: Makefile}
  - {bad: "a\n \nb\n", good: "-- want --\n@@ -1,3 +1,3 @@\n a\n \n-b\n+c\n", path: testdata/edit.txt}

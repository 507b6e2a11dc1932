version: 1
id: import-groups
summary: 'Group imports: the standard library first, then other modules, then the project''s own packages.'
why: A reader sees at a glance what a file depends on, and editors stop reshuffling the block.
advice: Separate the groups with blank lines.
rule:
  language: [go, python, javascript, typescript, java, c, cpp, rust]
  analyzer: importgroups
  options: {local: []}
examples:
  - bad: |
      package store

      import (
      	"example.com/lib"
      	"os"
      )

      var _, _ = lib.Name, os.Args
    good: |
      package store

      import (
      	"os"

      	"example.com/lib"
      )

      var _, _ = lib.Name, os.Args
  - {bad: "import yaml\nimport os\n", good: "import os\n\nimport yaml\n", path: store.py}

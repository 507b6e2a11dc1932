version: 1
id: import-layout
summary: Group imports as the standard library, third party packages, then the project's own, with a blank line between the groups and alphabetical order in each.
why: A reader sees at once what a file depends on, and two changes add to different places.
advice: Move the import to its place.
severity: note
rule:
  language: [python, javascript, typescript, java, c, cpp, rust]
  analyzer: importorder
  options: {groups: true, local: []}
examples:
  - bad: |
      import sys
      import yaml
    path: store.py
    good: |
      import sys

      import yaml
  - bad: |
      import sys
      import os
    path: store.py

version: 1
id: import-order
summary: Sort imports alphabetically within each group.
why: A sorted list is quick to search, and two changes seldom add to it in the same place.
advice: Move the import to its place.
severity: note
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript, java, c, cpp, rust]
  analyzer: importorder
examples:
  - bad: |
      import sys
      import os
    path: store.py
    good: |
      import os
      import sys
  - bad: |
      import java.util.Map;
      import java.util.List;
    path: Store.java
  - good: |
      #include "store.h"
      #include "cache.h"

      #include <stdio.h>
    path: store.c

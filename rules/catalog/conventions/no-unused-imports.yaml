version: 1
id: no-unused-imports
summary: Remove unused imports.
why: They claim a dependency that the file does not have.
advice: Delete the import.
severity: warning
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript, java]
  analyzer: unusedimport
examples:
  - bad: |
      import os
      import sys

      sys.exit(0)
    path: store.py
    good: |
      import sys

      sys.exit(0)
  - bad: |
      import { open, shut } from './store'
      open()
    path: main.ts
  - good: |
      import java.util.List;

      /** Like a {@link List}. */
      class Store {}
    path: Store.java
  - good: |
      <script setup>
      import UserCard from './card.vue'
      </script>
      <template><user-card /></template>
    path: App.vue

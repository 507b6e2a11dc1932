version: 1
id: js-no-deep-relative-imports
summary: Import distant modules by the project's alias or package name, not by a long relative path.
why: A path such as ../../../ breaks when either file moves.
advice: Use the alias, such as @/store.
severity: note
paths: ['**/*.{%script%}']
rule:
  each: line
  when: line.code matches `\bfrom ['"]`
  forbid: line.text matches `from ['"](\.\./){` + string(options.levels) + "}"
  options: {levels: 3}
examples:
  - bad: import store from '../../../store'
    path: store.js
    good: import store from '@/store'

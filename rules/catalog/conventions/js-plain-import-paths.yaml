version: 1
id: js-plain-import-paths
summary: Write the relative path of an import without useless segments, such as ./../ or a folder that it leaves again.
why: The detour hides where the module is.
advice: Write the shortest path.
severity: note
paths: ['**/*.{%script%}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.code matches `\bfrom ['"]|^import ['"]|\b(import|require)\(['"]`
  forbid: line.text matches `(\bfrom |^import |\b(import|require)\()['"](\./\.\.?/|\.\.?/[^'"]*\w/\.\./)`
examples:
  - {bad: "import { open } from './../store'", good: "import { open } from '../../store'", path: app.js}
  - {bad: "import { open } from '../views/../store'", good: "import { open } from './store'", path: app.ts}

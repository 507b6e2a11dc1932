version: 1
id: js-sorted-named-imports
summary: Keep the list of names in an import sorted.
why: A name is then found at once, and two changes do not both add to the end.
advice: Put the names in alphabetical order.
severity: note
paths: ['**/*.{%script%}']
rule:
  each: line
  when: line.code matches `^import \{ ?\w+(, ?\w+)+,? ?\} from`
  # Tools that ignore case differ on whether an underscore comes before the letters.
  forbid: >-
    let names = map(split(capture(line.code, `\{ ?([\w, ]*\w)`), ","), trim(#));
    sort(names) != names && sort(map(names, lower(#))) != map(names, lower(#)) && sort(map(names, upper(#))) != map(names, upper(#))
examples:
  - {bad: "import { open, close } from './store'", good: "import { close, open } from './store'", path: app.js}
  - {good: "import { type Store, open } from './store'", path: app.ts}
  - {good: "import { Dialog, DialogRef, DIALOG_DATA } from './dialog'", path: app.ts}

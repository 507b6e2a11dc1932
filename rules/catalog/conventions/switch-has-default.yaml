version: 1
id: switch-has-default
summary: Give each switch statement a default case.
why: A value that nobody expected is otherwise passed over in silence.
advice: Add a default that throws, or that says why nothing is done.
severity: note
rule:
  language: [javascript, typescript, java, c, cpp]
  pattern: 'switch ($_) { $*cases }'
  where: not (cases.text matches `\bdefault\s*(:|->)|\bcase [^:;]*->`)
examples:
  - bad: 'switch (kind) { case 1: open(); }'
    good: 'switch (kind) { case 1: open(); break; default: refuse(); }'
    path: store.js

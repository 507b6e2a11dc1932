version: 1
id: no-skipped-tests
summary: Do not commit a test that is disabled, ignored or skipped with no reason given.
why: It looks like coverage, and nobody knows when it may come back.
advice: Mend it, delete it, or say why it is off.
severity: note
paths: ['**/*.{%java%,%script%,%python%,groovy,kt}']
rule:
  each: line
  when: line.comment == ""
  forbid: line.code matches `^\s*(@(Disabled|Ignore|pytest\.mark\.skip|unittest\.skip)(\(\))?\s*$|(x(it|describe)|(it|test|describe)\.skip)\( *["'\x60])`
examples:
  - {bad: '@Disabled', good: '@Disabled("needs a server")', path: StoreTest.java}
  - {bad: "it.skip('opens', open)", path: store.test.js}

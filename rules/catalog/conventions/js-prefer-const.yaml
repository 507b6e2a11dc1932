version: 1
id: js-prefer-const
summary: Use const, not let, for a variable that is never reassigned.
why: A reader then knows that the name means one thing throughout.
advice: Write const.
severity: warning
rule:
  language: [javascript, typescript]
  analyzer: neverreassigned
examples:
  - bad: |
      let size = 3
      send(size)
    path: store.js
    good: |
      const size = 3
      send(size)
  - good: |
      let a = 1, b = 2
      let c = 3
      ;[c] = next()
    path: store.js

version: 1
id: js-semicolons
summary: End each statement with a semicolon.
why: Where they are mixed, a reader cannot tell which were left out on purpose.
advice: Follow the project's style.
severity: note
rule:
  language: [javascript, typescript]
  analyzer: semicolons
  options: {style: always}
examples:
  - bad: const size = 3
    path: store.js
    good: const size = 3;

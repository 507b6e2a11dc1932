version: 1
id: js-no-eval
summary: Do not use eval or new Function.
why: They run whatever text reaches them, and a content security policy forbids them.
advice: Parse the data, or look the function up in a table.
severity: warning
exclude: [%tests%]
rule:
  language: [javascript, typescript]
  pattern:
    - eval($*_)
    - new Function($*_)
examples:
  - bad: const limits = eval(text)
    path: store.js
    good: const limits = JSON.parse(text)

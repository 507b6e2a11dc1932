version: 1
id: java-contains
summary: Use contains() instead of comparing indexOf() with -1.
why: It says what is asked, and has no comparison to get wrong.
advice: Call contains.
severity: note
rule:
  language: java
  pattern: ['$items.indexOf($x) != -1', '$items.indexOf($x) == -1', '$items.indexOf($x) > -1', '$items.indexOf($x) >= 0', '$items.indexOf($x) < 0']
  where: >-
    x.kind != "character_literal"
    && not (x.text in captureAll(file.content, `\b(?:char|int) (\w+)`)) && not (items.text in captureAll(file.content, `\bStringB\w+ (\w+)`))
examples:
  - {bad: 'boolean known = names.indexOf(name) != -1;', good: 'boolean known = names.contains(name);', path: Store.java}
  - {good: 'StringBuilder text = read(); boolean known = text.indexOf("a") != -1;', path: Store.java}

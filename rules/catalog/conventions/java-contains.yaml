version: 1
id: java-contains
summary: Use contains() instead of comparing indexOf() with -1.
why: It says what is asked, and has no comparison to get wrong.
advice: Call contains.
severity: note
rule:
  language: java
  pattern: ['$_.indexOf($x) != -1', '$_.indexOf($x) == -1', '$_.indexOf($x) > -1', '$_.indexOf($x) >= 0', '$_.indexOf($x) < 0']
  where: x.kind != "character_literal"
examples:
  - {bad: 'boolean known = names.indexOf(name) != -1;', good: 'boolean known = names.contains(name);', path: Store.java}

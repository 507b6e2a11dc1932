version: 1
id: js-destructuring
summary: Use destructuring to take a property into a variable of the same name.
why: The name is then written once.
advice: Write const { name } = object.
severity: note
rule:
  language: [javascript, typescript]
  pattern: 'const $name = $from.$name'
  where: from.text != "super"
examples:
  - {bad: 'const size = store.size', good: 'const { size } = store', path: store.js}

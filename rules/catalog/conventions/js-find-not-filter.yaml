version: 1
id: js-find-not-filter
summary: Use find or some instead of filter, when only the first match or its existence is needed.
why: They stop at the first match, and build no array.
advice: Call find for the item, or some for whether there is one.
severity: note
rule:
  language: [javascript, typescript]
  pattern: ['$_.filter($_)[0]', '$_.filter($_).length > 0', '$_.filter($_).length === 0', '$_.filter($_).length !== 0']
examples:
  - {bad: 'const first = items.filter(isOpen)[0]', good: 'const first = items.find(isOpen)', path: store.js}

version: 1
id: js-some-not-filter
summary: Use some instead of comparing the length of a filter with 0.
why: It stops at the first match, and builds no array.
advice: Call some.
severity: note
rule:
  language: [javascript, typescript]
  pattern: ['$_.filter($test).length > 0', '$_.filter($test).length === 0', '$_.filter($test).length !== 0']
  # The filter of jQuery takes a selector.
  where: not (test.kind in ["string", "template_string"])
examples:
  - {bad: 'const open = items.filter(isOpen).length > 0', good: 'const open = items.some(isOpen)', path: store.js}

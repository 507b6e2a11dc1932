version: 1
id: js-find-not-filter
summary: Use find instead of taking the first item of a filter.
why: It stops at the first match, and builds no array.
advice: Call find.
severity: note
rule:
  language: [javascript, typescript]
  pattern: $_.filter($test)[0]
  # The filter of jQuery takes a selector.
  where: not (test.kind in ["string", "template_string"])
examples:
  - {bad: 'const first = items.filter(isOpen)[0]', good: 'const first = items.find(isOpen)', path: store.js}
  - {good: 'const first = rows.filter(''.open'')[0]', path: store.js}

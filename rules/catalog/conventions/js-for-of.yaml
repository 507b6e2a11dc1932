version: 1
id: js-for-of
summary: Use for...of or forEach instead of a loop over an index.
why: An index that only picks the item can be off by one, and adds nothing.
advice: Loop over the items.
severity: note
rule:
  language: [javascript, typescript]
  pattern: ['for (let $i = 0; $i < $items.length; $i++) { $*body }', 'for (var $i = 0; $i < $items.length; $i++) { $*body }']
  where: >-
    let rest = replace(body.text, items.text + "[" + i.text + "]", "§");
    rest contains "§" && not (rest matches `§\s*[-+*/|&^]?=[^=]|§(\+\+|--)`) && not (i.text in captureAll(rest, `\w+`)) && not (rest contains items.text)
examples:
  - {bad: 'for (let i = 0; i < items.length; i++) { send(items[i]) }', good: 'for (const item of items) { send(item) }', path: store.js}
  - {good: 'for (let i = 0; i < items.length; i++) { send(i, items[i]) }', path: store.js}

version: 1
id: no-repeated-words
summary: Do not repeat a word by mistake, as in "the the".
why: It is a typo that a spelling checker misses.
advice: Remove one of them.
severity: note
exclude: ['**/testdata/**']
rule:
  each: line
  forbid: >-
    (file.path matches `\.(md|rst|adoc|txt)$` ? line.text : line.comment)
    matches `(^| )([Tt]he the|[Tt]o to|of of|[Ii]s is|[Aa]n an|and and|be be|[Ff]or for|[Ww]ith with|are are|[Ww]e we|from from) `
examples:
  - {bad: '// Open the the store.', good: '// Open the store.', path: store.js}

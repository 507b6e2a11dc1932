version: 1
id: js-map-not-push
summary: Build an array with map() instead of pushing to it in forEach.
why: It says that each item gives one result.
advice: Return the value from map().
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - '$_.forEach(($_) => { $_.push($_) })'
    - '$_.forEach($_ => { $_.push($_) })'
    - '$_.forEach(($_) => $_.push($_))'
    - '$_.forEach($_ => $_.push($_))'
examples:
  - {bad: 'items.forEach((item) => names.push(item.name))', good: 'const names = items.map((item) => item.name)', path: store.js}

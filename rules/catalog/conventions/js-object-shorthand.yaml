version: 1
id: js-object-shorthand
summary: 'Use the shorthand { name } instead of { name: name }.'
why: The repeated word hides the properties that do differ.
advice: Write the name once.
severity: note
rule:
  language: [javascript, typescript]
  pattern: '$key: $key'
  where: not (key.text matches `^["'0-9]`)
examples:
  - bad: 'send({ name: name })'
    path: store.js
    good: send({ name })

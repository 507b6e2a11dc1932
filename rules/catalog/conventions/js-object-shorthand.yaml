version: 1
id: js-object-shorthand
summary: 'Use the shorthand { name } instead of { name: name }.'
why: The repeated word hides the properties that do differ.
advice: Write the name once.
severity: note
rule:
  language: [javascript, typescript]
  pattern: '$key: $key'
  # Only the long form of __proto__ sets the prototype.
  where: not (key.text matches `^["'0-9\[]|^__proto__$`)
examples:
  - bad: 'send({ name: name })'
    path: store.js
    good: send({ name })
  - good: 'send({ __proto__: __proto__ })'
    path: store.js
  - good: 'send({ [name]: [name] })'
    path: store.js

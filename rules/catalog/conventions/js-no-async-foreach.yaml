version: 1
id: js-no-async-foreach
summary: Do not pass an async function to forEach.
why: Nothing waits for the promises, and their failures go unhandled.
advice: Use for…of with await, or Promise.all with map.
severity: warning
rule:
  language: [javascript, typescript]
  pattern: $_.forEach($callback)
  where: callback.text matches `^async\b`
examples:
  - bad: items.forEach(async (item) => { await send(item) })
    path: store.js
    good: await Promise.all(items.map(send))

version: 1
id: js-async-await
summary: Use async and await instead of chains of .then().
why: The steps then read in order, and one try covers them.
advice: Await each promise in an async function.
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - $_.then($_).then($_)
    - $_.then($_).catch($_)
examples:
  - bad: load().then((item) => send(item)).catch(report)
    path: store.js
    good: try { send(await load()) } catch (error) { report(error) }

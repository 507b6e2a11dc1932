version: 1
id: js-async-await
summary: Use async and await instead of .then() callbacks and their chains.
why: The steps then read in order, and one try covers them.
advice: Await each promise in an async function.
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - $_.then($_).then($_)
    - $_.then($_).catch($_)
    - $_.then($_ => { $*_ })
    - $_.then(($*_) => { $*_ })
    - $_.then(function ($*_) { $*_ })
examples:
  - bad: load().then((item) => send(item)).catch(report)
    path: store.js
    good: try { send(await load()) } catch (error) { report(error) }
  - bad: load().then((item) => { show(item) })
    path: store.js
    good: const page = import('./page').then((module) => module.Page)

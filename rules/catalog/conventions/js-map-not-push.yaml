version: 1
id: js-map-not-push
summary: Build an array with map() instead of pushing to it in forEach.
why: It says that each item gives one result.
advice: Return the value from map().
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - '$items.forEach(($_) => { $list.push($item) })'
    - '$items.forEach($_ => { $list.push($item) })'
    - '$items.forEach(($_) => $list.push($item))'
    - '$items.forEach($_ => $list.push($item))'
  # map() makes a new array, so the old one must be empty and unread until then.
  inside:
    - 'const $list = []; $*between; $items.forEach($_)'
    - 'const $list: $_ = []; $*between; $items.forEach($_)'
    - 'let $list = []; $*between; $items.forEach($_)'
    - 'let $list: $_ = []; $*between; $items.forEach($_)'
    - 'var $list = []; $*between; $items.forEach($_)'
    - '$list = []; $*between; $items.forEach($_)'
  where: >-
    let token = `(\.?\w+|\S)\s*`;
    not (" " + substitute(between.text + ";" + item.text, token, "${1} ") contains " " + substitute(list.text, token, "${1} "))
examples:
  - {bad: 'const names = []; items.forEach((item) => names.push(item.name))', good: 'const names = items.map((item) => item.name)', path: store.js}
  - bad: |
      const names: string[] = []
      const items = load()
      items.forEach((item) => {
        names.push(item.name)
      })
    path: store.ts
  - good: |
      const names = known[id] ?? (known[id] = [])
      items.forEach((item) => names.push(item.name))
    path: store.js
  - good: |
      const names = []
      names.push(first)
      items.forEach((item) => names.push(item.name))
    path: store.js

version: 1
id: no-single-letter-names
summary: Give a variable a descriptive name, not a single letter.
why: A reader has to look back to learn what it holds.
advice: Name it after what it holds.
severity: note
paths: ['**/*.{%java%,%script%,%python%}']
rule:
  each: line
  forbid: >-
    line.code matches `^\s*(final )?(const|let|var|int|long|boolean|double|[A-Z]\w*(<.*>)?) [a-hl-w] = ` || file.path endsWith ".py" && line.code matches `^\s*[a-hl-w] = `
    || options.exceptions && line.code matches `\bcatch \(([\w.| ]+ )?(e|ex|t)\)|\bexcept .* as (e|ex):`
  options: {exceptions: false}
examples:
  - {bad: const u = load(), good: const user = load(), path: store.js}
  - {good: 'for (int i = 0; i < n; i++) {', path: Store.java}

version: 1
id: js-return-directly
summary: Return an expression directly instead of storing it in a variable that is used once.
why: The variable makes a reader look for another use.
advice: Return the expression.
severity: note
rule:
  language: [javascript, typescript]
  analyzer: returnvariable
  options: {into: return}
examples:
  - bad: function size(items) { const result = items.length; return result }
    path: store.js
    good: function size(items) { return items.length }
  - good: 'function start() { const stop = () => clearTimeout(timer); const timer = setTimeout(stop); return timer }'
    path: store.js
  - good: 'function pick(item) { const { name } = item; return { name } }'
    path: store.js

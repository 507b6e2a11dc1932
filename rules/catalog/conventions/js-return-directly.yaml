version: 1
id: js-return-directly
summary: Return an expression directly instead of storing it in a variable that is used once.
why: The variable makes a reader look for another use.
advice: Return the expression.
severity: note
rule:
  language: [javascript, typescript]
  pattern:
    - const $x = $value; return $x
    - let $x = $value; return $x
  where: not (value.text contains x.text)
examples:
  - bad: function size(items) { const result = items.length; return result }
    path: store.js
    good: function size(items) { return items.length }

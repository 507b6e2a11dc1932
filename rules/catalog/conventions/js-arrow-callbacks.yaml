version: 1
id: js-arrow-callbacks
summary: Pass an arrow function as a callback, not an anonymous function expression.
why: It is shorter, and keeps the this of the code around it.
advice: Write (item) => ….
severity: note
rule:
  language: [javascript, typescript]
  pattern: $_.$method(function ($*_) { $*_ })
  lacks:
    - this
    - arguments
  where: method.text in ["map", "filter", "forEach", "find", "some", "every", "sort", "then", "catch", "finally"]
examples:
  - bad: items.map(function (item) { return item.name })
    path: store.js
    good: items.map((item) => item.name)
  - good: items.map(function () { return this.name })
    path: store.js

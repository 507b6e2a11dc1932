version: 1
id: js-no-this-alias
summary: Use an arrow function instead of keeping this in a variable such as self or that.
why: An arrow function keeps the this around it.
advice: Turn the callback into an arrow function.
severity: note
paths: ['**/*.{%script%}']
rule:
  each: line
  forbid: line.code matches `\b(var|let|const) (self|that|vm|_this|me) = this;?\s*$`
examples:
  - {bad: const self = this, good: const name = this.name, path: store.js}

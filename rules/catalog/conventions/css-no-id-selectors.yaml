version: 1
id: css-no-id-selectors
summary: Select elements in styles by class, not by id.
why: An id outweighs every class, so its rules are hard to override.
advice: Give the element a class.
severity: note
paths: ['**/*.{css,scss,less,vue}']
rule:
  each: line
  forbid: line.code matches `^\s*#[A-Za-z][\w-]*[^;="]*\{\s*$` && not (line.code matches `^\s*#(app|root)\b|\(`)
examples:
  - {bad: "#card {\n}", good: ".card {\n}", path: card.css}
  - good: |
      /*
      #card {
      */
    path: card.css

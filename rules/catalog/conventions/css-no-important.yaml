version: 1
id: css-no-important
summary: Do not use !important in styles.
why: It can be overridden only by another, and so it spreads.
advice: Use a more specific selector.
severity: note
paths: ['**/*.{css,scss,less,vue}']
rule:
  each: line
  forbid: line.text matches `^[^/*]*:.*!important`
examples:
  - bad: '  color: red !important;'
    path: list.scss
    good: '  color: red;'

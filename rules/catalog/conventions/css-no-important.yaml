version: 1
id: css-no-important
summary: Do not use !important in styles.
why: It can be overridden only by another, and so it spreads.
advice: Use a more specific selector.
severity: note
paths: ['**/*.{css,scss,less,vue}']
rule:
  each: line
  forbid: line.code matches `:.*!important`
examples:
  - bad: '  color: red !important;'
    path: list.scss
    good: '  color: red;'
  - good: '.a { content: "#123 !important"; }'
    path: list.scss
  - good: |
      /* Not this:
         color: red !important;
      */
    path: list.scss

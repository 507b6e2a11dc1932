version: 1
id: css-relative-units
summary: Give font sizes and spacing in rem or the theme's variables, not in px.
why: Pixels do not follow the reader's font size.
advice: Use rem, or a variable.
severity: note
paths: ['**/*.{css,scss,sass,less,vue}']
rule:
  each: line
  forbid: line.code matches `^\s*(font-size|line-height|gap|(margin|padding)(-[a-z]+)*):.*\b([3-9]|[1-9][0-9]+)px\b`
examples:
  - {bad: "p {\n  font-size: 14px;\n}", good: "p {\n  font-size: 0.875rem;\n}", path: card.css}
  - {good: "p {\n  border: 4px solid;\n}", path: card.css}
  - good: |
      p {
        margin: 1rem; /* 16px */
      }
    path: card.css

version: 1
id: css-color-variables
summary: Take colors from the theme's variables instead of hard-coding hex values in styles.
why: A theme can then be changed in one place.
advice: Use the variable for this color.
severity: note
paths: ['**/*.{css,scss,less,vue}']
rule:
  each: line
  forbid: 'line.code matches `^\s*(color|background|border|fill|stroke|outline|box-shadow)[a-z-]*: [^;]*#[0-9A-Fa-f]{3,8}\b` && not (line.code matches `var\([^)]*#`)'
examples:
  - {bad: "a {\n  color: #0068b5;\n}", good: "a {\n  color: var(--link);\n}", path: site.css}
  - {good: "a {\n  color: var(--link, #0068b5);\n}", path: site.css}
  - good: |
      /*
        color: #0068b5;
      */
    path: site.css

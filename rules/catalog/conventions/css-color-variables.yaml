version: 1
id: css-color-variables
summary: Take colors from the theme's variables instead of hard-coding hex or rgb values in styles.
why: A theme can then be changed in one place, which a hardcoded colour escapes.
advice: Use the variable for this color.
severity: note
paths: ['**/*.{css,scss,sass,less,vue}']
rule:
  each: line
  when: line.code matches `(^|[{;])\s*(color|background|border|fill|stroke|outline|(box|text)-shadow)[a-z-]* ?:`
  # A fallback in var() is allowed, and so is a translucent black or white, which suits every theme.
  forbid: >-
    substitute(line.code, `(var|url)\(.*\)|rgba\( ?(0, ?0, ?0|255, ?255, ?255),`, "")
    matches `(^|[{;])\s*(color|background|border|fill|stroke|outline|(box|text)-shadow)[a-z-]* ?:[^;{]*(#[0-9A-Fa-f]{3,8}\b|\b(rgb|hsl)a?\( ?\d)[^{]*$`
examples:
  - {bad: "a {\n  color: #0068b5;\n}", good: "a {\n  color: var(--link);\n}", path: site.css}
  - {bad: 'a { color:rgb(0, 104, 181); }', good: 'a { box-shadow: 0 1px rgba(0, 0, 0, 0.2); }', path: site.css}
  - {good: "a {\n  color: var(--link, #0068b5);\n  fill: url(#fade);\n}", path: site.css}
  - good: |
      /*
        color: #0068b5;
      */
    path: site.css

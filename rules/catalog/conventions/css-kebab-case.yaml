version: 1
id: css-kebab-case
summary: Write the names of CSS classes and variables in kebab-case, not camelCase.
why: That is how CSS names its own properties.
advice: Join the words with hyphens.
severity: note
paths: ['**/*.{css,scss,less,vue,html}']
exclude: ['**/*.module.*']
rule:
  each: line
  forbid: >-
    line.code matches `\sclass="([^"{]* )?[a-z]+[A-Z][^"{]*"|^\s*\.[a-z]+[A-Z][\w-]*[^(;=]*\{\s*$`
    || not (file.path endsWith ".vue") && line.code matches `^\s*(--|\$)[a-z]+[A-Z][\w-]*:`
examples:
  - {bad: ".pageTitle {\n}", good: ".page-title {\n}", path: card.css}
  - {bad: '<h1 class="pageTitle">', good: '<h1 :class="pageTitle">', path: Card.vue}
  - good: |
      /*
      .pageTitle {
      */
    path: card.css

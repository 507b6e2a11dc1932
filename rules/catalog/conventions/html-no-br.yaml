version: 1
id: html-no-br
summary: Space elements with margins or classes, not with <br> tags or &nbsp;.
why: Spacing is a matter of style, and a screen reader announces the tags.
advice: Use a block element or a margin.
severity: note
paths: ['**/*.{html,vue,jsx,tsx,svelte}']
exclude: [%tests%]
rule:
  each: line
  forbid: line.code matches `^\s*(<br ?/?>\s*)+$|<br ?/?>\s*<br\b|&nbsp;\s*&nbsp;`
examples:
  - {bad: "<p>Saved</p>\n<br />", good: '<p class="spaced">Saved</p>', path: Note.vue}
  - good: '<!-- <br><br> -->'
    path: Note.vue

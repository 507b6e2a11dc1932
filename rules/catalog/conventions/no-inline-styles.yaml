version: 1
id: no-inline-styles
summary: Style elements with classes, not with an inline style attribute.
why: An inline style cannot be themed or reused, and a content security policy may forbid it.
advice: Move it to a class in the CSS.
severity: note
paths: ['**/*.{vue,jsx,tsx,html,svelte}']
exclude: [%tests%]
rule:
  each: line
  forbid: line.text matches `(^|\s)style=" ?[a-z-]+ ?:[^"{]*("|$)` && line.code matches `(^|\s)style="`
examples:
  - bad: '<p style="margin: 0">'
    path: List.vue
    good: '<p class="tight">'
  - good: '<p :style="{ width }">'
    path: List.vue
  - good: '<!-- <p style="margin: 0"> -->'
    path: List.vue

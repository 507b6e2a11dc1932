version: 1
id: vue-no-v-html
summary: Do not render text with v-html.
why: It runs any markup that the text holds.
advice: Interpolate the text, or sanitize it first.
severity: warning
paths: ['**/*.vue']
rule:
  each: line
  forbid: line.code matches `(^|\s)v-html=`
examples:
  - {bad: '<template><p v-html="note" /></template>', good: '<template><p>{{ note }}</p></template>', path: Note.vue}
  - good: '<!-- <p v-html="note" /> -->'
    path: List.vue

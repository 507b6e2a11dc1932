version: 1
id: vue-shorthands
summary: 'Use the shorthands : and @ instead of v-bind: and v-on:.'
why: They keep a template short, and one form is easier to search for.
advice: Write :name and @click.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  forbid: line.code matches `(^|\s)v-(bind|on):[\w.-]+=`
examples:
  - bad: '<a v-bind:href="url">'
    path: List.vue
    good: '<a :href="url">'
  - good: '<!-- <a v-bind:href="url"> -->'
    path: List.vue

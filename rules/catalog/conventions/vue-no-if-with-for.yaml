version: 1
id: vue-no-if-with-for
summary: Do not put v-if on the same element as v-for.
why: Which of them runs first differs between versions of Vue.
advice: Filter the list in a computed property.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  when: line.code contains "v-if="
  forbid: >-
    let lines = split(file.content, "\n");
    line.code matches `v-for="[^"]*"[^<>]*v-if=|v-if="[^"]*"[^<>]*v-for=`
    || line.code matches `^\s*v-if="[^"]*"\s*$` && any(lines[max(line.number - 2, 0):line.number + 1], # matches `^\s*v-for="[^"]*"\s*$`)
examples:
  - bad: '<li v-for="item in items" v-if="item.shown">'
    good: '<li v-for="item in shownItems">'
    path: List.vue
  - good: '<!-- <li v-for="item in items" v-if="item.shown"> -->'
    path: List.vue

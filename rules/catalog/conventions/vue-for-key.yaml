version: 1
id: vue-for-key
summary: Give each v-for a :key.
why: Without one, Vue reuses elements by position, and their state goes to the wrong item.
advice: Add :key with the item's id.
severity: warning
paths: ['**/*.vue']
rule:
  each: line
  when: line.code contains "v-for=" && not (line.code contains "<template")
  require: join(split(file.content, "\n")[max(line.number - 6, 0):line.number + 8], " ") matches `:key\b`
examples:
  - bad: '<li v-for="item in items">{{ item.name }}</li>'
    path: List.vue
    good: '<li v-for="item in items" :key="item.id">{{ item.name }}</li>'
  - good: |
      <!--
      <li v-for="item in items" />
      -->
    path: List.vue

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
  # The key must be in the same tag, which may span many lines. An object that is bound whole may hold it.
  forbid: >-
    let lines = split(file.content, "\n");
    let before = join(lines[max(line.number - 20, 0):line.number - 1], " ") + " " + capture(line.text, `^(.*?)v-for=`);
    let rest = capture(join(lines[line.number - 1:line.number + 40], " "), `v-for=((?:"[^"]*"|[^>"])*)>`);
    let tag = capture(before, `<[A-Za-z](?:"[^"]*"|[^<>"])*$`);
    tag != "" && rest != "" && not (tag + rest matches `:key\b|v-bind=|^<(template|slot)\b`)
examples:
  - bad: '<li v-for="item in items">{{ item.name }}</li>'
    path: List.vue
    good: '<li v-for="item in items" :key="item.id">{{ item.name }}</li>'
  - bad: "<li v-for=\"item in items\" />\n<li :key=\"other\" />"
    good: "<template\n  v-for=\"item in items\"\n>"
    path: List.vue
  - good: "<li\n  :key=\"item.id\"\n  :class=\"{ big: size > 1 }\"\n  v-for=\"item in items\"\n/>"
    path: List.vue
  - good: |
      <!--
      <li v-for="item in items" />
      -->
    path: List.vue

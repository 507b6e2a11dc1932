version: 1
id: vue-no-unused-members
summary: Remove the unused components, props, data and computed properties that a Vue component declares and never uses.
why: A reader looks for where they are used, and finds nothing.
advice: Delete it, as it is not used anywhere in the file.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  when: >-
    line.code matches `^ {2}components: \{.*\}|^ {4,6}[A-Za-z]\w*(,?\s*$|: |\(\) \{)`
  # A mixin, a child or a computed name may use what the file never spells out, and v-model passes a prop by itself.
  forbid: >-
    let lines = split(replace(file.content, "\r", ""), "\n"); let margin = len(capture(line.text, `^ *`));
    let option = capture(findLast(lines[:line.number], # matches `^ {0,2}\S`) ?? "", `^  (components|props|computed|data)\b`);
    let names = option == "components" ? captureAll(substitute(line.code, `\(.*`, ""), `(?:^ {4}|[{,] ?)([A-Z]\w+)`) : [capture(line.code, `\w+`)];
    let template = capture(file.content, `(?ms)^<template>.*^</template>`);
    option != "" && template != "" && file.content contains "</script>"
    && (findLast(lines[:line.number], # matches `^\S`) ?? "") startsWith "export default"
    && not (option == "props" && names[0] in ["value", "modelValue", "modelModifiers"])
    && (option == "data" ? margin == 6 && findLast(lines[:line.number], # matches `^ {4}\S`) == "    return {" : margin <= 4)
    && not (file.content matches `\b(mixins|extends):|[\s:]is="|\$(props|data|options)\b|\bthis\[|\(this[,)]|: this\b[^.]|\b(provide\b|setup\(|render\()`)
    && any(names, {let name = #; option == "components"
    ? not (lower(replace(file.content, "-", "")) matches `[<"]` + lower(name) + `\b`)
    : len(captureAll(file.content, `\b` + name + `\b`)) == 1})
examples:
  - bad: |
      <template>
        <user-avatar />
      </template>
      <script>
      export default {
        components: { UserAvatar, UserBadge },
      }
      </script>
    good: |
      <template>
        <user-avatar :size="size" />
      </template>
      <script>
      export default {
        components: { UserAvatar },
        props: {
          size: Number,
        },
      }
      </script>
    path: Card.vue
  - bad: |
      <template>
        <p />
      </template>
      <script>
      export default {
        data() {
          return {
            open: false,
          }
        },
      }
      </script>
    path: Card.vue
  - {good: "<template>\n  <p />\n</template>\n<script>\nexport default {\n  props: {\n    value: String,\n  },\n}\n</script>\n", path: Card.vue}
  - {good: "<template>\n  <p />\n</template>\n<script>\nexport const preset = {\n  props: {\n    dense: true,\n  },\n}\n</script>\n", path: Card.vue}
  - {good: "<template>\n  <router-link tag=\"user-badge\" />\n</template>\n<script>\nexport default {\n  components: { UserBadge },\n}\n</script>\n", path: Card.vue}
  - {bad: "<template>\r\n  <p />\r\n</template>\r\n<script>\r\nexport default {\r\n  data() {\r\n    return {\r\n      open: false,\r\n    }\r\n  },\r\n}\r\n</script>\r\n", path: Card.vue}

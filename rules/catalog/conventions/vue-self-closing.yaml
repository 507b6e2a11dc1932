version: 1
id: vue-self-closing
summary: Write a component that has no content as a self-closing tag.
why: The tag then shows that nothing is missing from it.
advice: End the tag with /> and drop the closing one.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  forbid: >-
    line.code matches `(<[\w-]+|"|^\s*|\s[\w-]+) ?></([A-Z]\w+|[a-z]\w*-[\w-]+)>`
    && join(split(file.content, "\n")[max(line.number - 30, 0):line.number], " ")
    matches "<" + capture(line.code, `></([A-Z]\w+|[a-z]\w*-[\w-]+)>`) + `(\s("[^"]*"|[^<>"])*)?></[^>]*>(\s*</[\w-]+>)*\s*$`
examples:
  - {bad: '<user-card :user="user"></user-card>', good: '<user-card :user="user" />', path: List.vue}
  - {bad: "<UserCard\n  :user=\"user\"\n></UserCard>", good: "<UserCard\n  ><b>Ann</b\n></UserCard>", path: List.vue}
  - {good: '<div class="gap"></div>', path: List.vue}

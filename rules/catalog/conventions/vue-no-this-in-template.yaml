version: 1
id: vue-no-this-in-template
summary: Drop "this." from the expressions of a template.
why: A template sees the component's properties without it.
advice: Write the name alone.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  forbid: line.code matches `(^|\s)([:@]|v-)[\w.:-]+="([^"']*[^\w.$"'])?this\.[\w$]|\{\{([^}'"]*[^\w.$}'"])?this\.[\w$]` && not (line.code contains "function")
examples:
  - {bad: '<p :title="this.name" />', good: '<p :title="name">Read this.Then sign.</p>', path: Card.vue}
  - {bad: '<p>{{ this.name }}</p>', good: "<p>{{ $t('about.this.page') }}</p>", path: Card.vue}

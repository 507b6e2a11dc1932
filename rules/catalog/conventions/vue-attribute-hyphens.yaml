version: 1
id: vue-attribute-hyphens
summary: Write the props and events in a template in kebab-case, not camelCase.
why: Attributes of HTML have no case.
advice: Write :page-size for pageSize.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  forbid: line.code matches `(^|\s)[:@][a-z]+[A-Z]\w*="` && not (line.code matches `:(viewBox|preserveAspectRatio|innerHTML)=`)
examples:
  - {bad: '<Pager :pageSize="10" />', good: '<Pager :page-size="10" />', path: List.vue}
  - good: '<!-- <Pager :pageSize="10" /> -->'
    path: List.vue

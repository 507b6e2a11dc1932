version: 1
id: vue-no-needless-binding
summary: Pass a static string as a plain attribute, without binding it with a colon or v-bind.
why: The binding and its second pair of quotes add nothing.
advice: Write size="small" for :size="'small'".
severity: note
paths: ['**/*.vue']
rule:
  each: line
  forbid: line.code matches `(^|\s)(v-bind)?:[\w-]+="'[^'"\\]+'"`
examples:
  - {bad: "<Icon :size=\"'small'\" />", good: '<Icon size="small" />', path: Card.vue}
  - {good: "<Icon :name=\"'arrow-' + side + '-bold'\" />", path: Card.vue}

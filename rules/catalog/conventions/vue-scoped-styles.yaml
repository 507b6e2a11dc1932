version: 1
id: vue-scoped-styles
summary: Make the style block of a component scoped.
why: Otherwise its rules apply to the whole page.
advice: Write <style scoped>.
severity: note
paths: ['**/*.vue']
exclude: ['**/App.vue', '**/[Ll]ayouts/**']
rule:
  each: line
  when: line.code startsWith "<style"
  require: line.code matches `\b(scoped|module)\b`
examples:
  - {bad: '<style lang="scss">', good: '<style lang="scss" scoped>', path: Card.vue}
  - good: |
      <!--
      <style>
      -->
    path: Card.vue

version: 1
id: vue-refs-not-dom
summary: Reach an element of a component with a ref, not with document.querySelector or getElementById.
why: The query may find another instance's element.
advice: Give the element a ref.
severity: note
paths: ['**/*.vue']
rule:
  each: line
  forbid: line.code matches `\bdocument\.(querySelector(All)?|getElements?By\w+)\(`
examples:
  - bad: "<script>\ndocument.getElementById('name').focus()\n</script>"
    good: "<script>\nname.value.focus()\n</script>"
    path: Form.vue

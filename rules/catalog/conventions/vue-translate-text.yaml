version: 1
id: vue-translate-text
summary: Translate the text that users see with $t() instead of hard-coding it in the template.
why: A literal stays in English in every locale.
advice: Move the text to the locale file, and refer to its key.
severity: warning
paths: ['**/*.vue']
rule:
  each: line
  when: file.content matches `\$?\bt\(['"]`
  forbid: line.code matches `[\w"]> *[A-Z][a-z]+[\w ,.:!?]*</|\s(label|title|placeholder|alt|aria-label)="[A-Z][a-z]+`
examples:
  - bad: |
      <h1>{{ $t('list.title') }}</h1>
      <button>Add item</button>
    path: List.vue
    good: |
      <h1>{{ $t('list.title') }}</h1>
      <button>{{ $t('list.add') }}</button>

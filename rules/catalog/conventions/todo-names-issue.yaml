version: 1
id: todo-names-issue
summary: Give each TODO an issue or an owner.
why: A TODO that nobody tracks is never done.
advice: 'Write TODO(#123) or TODO(handle), or link the issue on the same line.'
severity: warning
exclude: ['**/*.md', '**/testdata/**']
rule:
  each: line
  when: (line.text contains "TODO" || line.text contains "FIXME") && line.text matches `(//|/\*|(^|[ \t])#|^[ \t]*\*)[ \t]*(TODO|FIXME)\b`
  require: line.text matches options.reference
  options:
    reference: '(TODO|FIXME) ?\([^)]+\)|#[0-9]+|\b[A-Z][A-Z0-9]+-[0-9]+\b|https?://'
examples:
  - {bad: '// TODO: retry', good: '// TODO(#123): retry', path: store.c}
  - {bad: '# FIXME handle errors', good: '# FIXME ABC-123: handle errors', path: store.py}
  - {good: 'ctx = context.TODO()', path: store.py}

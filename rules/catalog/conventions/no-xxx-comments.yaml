version: 1
id: no-xxx-comments
summary: Resolve XXX comments before merging, or turn them into TODOs.
why: XXX marks something that its author meant to come back to before anyone saw it.
advice: Do what the note says, or reword it as a TODO that a stranger could act on.
exclude: ['**/*.md']
rule:
  each: line
  when: 'any(options.markers, line.text contains #)'
  forbid: line.text matches `(//|/\*|(^|[ \t])#|^[ \t]*\*)[ \t]*(` + join(options.markers, "|") + `)\b([^-]|- |$)`
  options:
    markers: [XXX]
examples:
  - {bad: 'retries = 3  # XXX is this enough?', good: 'retries = 3  # TODO: measure whether this is enough.', path: store.py}
  - {bad: '// XXX: remove', good: 'mktemp("file.XXX");', path: store.c}
  - {good: '// XXX-XX-XXXX is the format.', path: store.c}

version: 1
id: label-required
summary: Label the change with its type.
why: Release notes and triage boards are sorted by label, and miss a change that has none.
advice: Add a label that starts with the project's prefix.
rule:
  require: 'any(labels, # startsWith options.prefix)'
  options: {prefix: 'type::'}
examples:
  - bad: {title: Retry uploads, labels: [backend]}
    good: {title: Retry uploads, labels: [backend, 'type::bug']}
  - bad: {title: Retry uploads}

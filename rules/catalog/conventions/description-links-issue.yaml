version: 1
id: description-links-issue
summary: Link the issue that the change belongs to.
why: The issue holds the discussion, and the forge closes it when the change merges.
advice: 'Add a line such as "Fixes #123" to the description.'
severity: warning
rule:
  require: title matches options.reference || description matches options.reference
  options:
    reference: '#[0-9]+\b|/issues/[0-9]+|\b[A-Z][A-Z0-9]+-[0-9]+\b'
examples:
  - bad: {title: Retry uploads, description: Storage is often overloaded.}
    good: {title: Retry uploads, description: 'Fixes #123.'}
  - good: {title: Retry uploads, description: 'See https://example.com/app/-/issues/123'}

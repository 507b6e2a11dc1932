version: 1
id: no-context-in-struct
summary: Pass a context to each call; do not keep one in a struct.
why: A stored context ties every call to one lifetime, which callers can neither see nor choose.
advice: Add a context parameter to the methods that need it.
severity: warning
exclude: ['**/*_test.go']
rule:
  analyzer: naming
  options:
    kinds: [field]
    type: ^context\.Context$
    forbid: .
    problem: keeps a context in a struct
examples:
  - {bad: 'type client struct{ ctx context.Context }', good: 'func (c *client) get(ctx context.Context) {}'}

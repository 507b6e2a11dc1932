version: 1
id: context-first
summary: Take a context as the first parameter, and return an error as the last result.
why: Every Go API does, so callers and wrappers need not look.
advice: Reorder the signature.
rule: {analyzer: paramorder}
examples:
  - {bad: 'func load(name string, ctx context.Context) {}', good: 'func load(ctx context.Context, name string) {}'}
  - {bad: 'func size() (error, int) { return nil, 0 }', good: 'func size() (int, error) { return 0, nil }'}

version: 1
id: pass-context
summary: Pass on the context that a function was given, not a fresh one.
why: A fresh context drops the caller's deadline, cancellation and trace.
advice: Use the context in scope, or context.WithoutCancel for work that must outlive it.
severity: warning
exclude: ['**/*_test.go']
rule: {analyzer: contextinscope}
examples:
  - bad: func load(ctx context.Context) { fetch(context.Background()) }
    good: func load(ctx context.Context) { fetch(ctx) }
  - good: func load(ctx context.Context) { go audit(context.Background()) }

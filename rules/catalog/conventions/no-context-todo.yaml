version: 1
id: no-context-todo
summary: Do not leave context.TODO in the code.
why: It marks a call that cannot be cancelled because nobody passed a context down.
advice: Take a context as a parameter, or use context.Background where the work really starts.
severity: warning
rule:
  analyzer: forbiddencall
  options: {calls: [context.TODO]}
examples:
  - {bad: 'func load() { fetch(context.TODO()) }', good: 'func load(ctx context.Context) { fetch(ctx) }'}

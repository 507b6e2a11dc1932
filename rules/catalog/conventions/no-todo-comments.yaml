version: 1
id: no-todo-comments
summary: Resolve TODO comments before merging; track the remaining work in an issue.
why: A note in the code is in nobody's queue.
advice: Do it now, or file an issue and remove the comment.
severity: note
exclude: ['**/testdata/**']
rule:
  each: line
  forbid: line.comment matches `^\W*(TODO|FIXME|[Tt]odo:)`
examples:
  - {bad: '// TODO: retry', good: '// Retries are left to the caller.', path: store.js}

version: 1
id: defer-cancel
summary: Defer a context's cancel function right after making it.
why: Any return before a later call leaks the context and its timer.
advice: Put defer cancel() on the next line.
rule:
  pattern: '$_, $cancel := context.$with($*_); $next'
  where: >-
    with.text matches `^With(Cancel|Timeout|Deadline)` && not (next.text contains cancel.text) && next.kind != "DeferStmt"
judge:
  question: Is the cancel function certain to be called on every path, or handed to something that will call it?
examples:
  - bad: |
      ctx, cancel := context.WithTimeout(ctx, time.Second)
      err := fetch(ctx)
      cancel()
    good: |
      ctx, cancel := context.WithTimeout(ctx, time.Second)
      defer cancel()
      err := fetch(ctx)

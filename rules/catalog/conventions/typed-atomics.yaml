version: 1
id: typed-atomics
summary: Use the types of sync/atomic, such as atomic.Int64, not its functions.
why: A typed value cannot be read or written without the atomic operation by mistake, and is always aligned.
advice: Change the variable's type, and call its methods.
severity: warning
rule:
  analyzer: forbiddencall
  options:
    calls: [sync/atomic.Add*, sync/atomic.CompareAndSwap*, sync/atomic.Load*, sync/atomic.Store*, sync/atomic.Swap*]
examples:
  - {bad: 'atomic.AddInt64(&hits, 1)', good: 'var hits atomic.Int64; hits.Add(1)'}

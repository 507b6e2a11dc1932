version: 1
id: no-copied-locks
summary: Do not copy a value that holds a lock.
why: The copy has a lock of its own, which guards nothing.
advice: Pass a pointer.
rule: {analyzer: copylocks}
examples:
  - {bad: 'func wait(wg sync.WaitGroup) { wg.Wait() }', good: 'func wait(wg *sync.WaitGroup) { wg.Wait() }'}

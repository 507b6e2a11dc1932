version: 1
id: use-time-since
summary: Write time.Since, not a subtraction from time.Now.
why: It is shorter, and says which way the time runs.
advice: Replace the subtraction.
rule:
  pattern: time.Now().Sub($t)
  fix: time.Since($t)
examples:
  - {bad: elapsed := time.Now().Sub(start), good: elapsed := time.Since(start)}
  - good: elapsed := clock.Now().Sub(start)

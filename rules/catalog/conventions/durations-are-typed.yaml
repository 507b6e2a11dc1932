version: 1
id: durations-are-typed
summary: Hold timeouts and intervals in a time.Duration, not an integer.
why: An integer does not say its unit, and sooner or later is read in the wrong one.
advice: Change the type, or put the unit in the name where a format dictates a number.
severity: warning
rule:
  analyzer: naming
  options:
    kinds: [field, param, var]
    type: ^u?int(32|64)?$
    forbid: (?i)(timeout|interval|delay|backoff)$
    problem: is a span of time held in an integer
examples:
  - {bad: 'type Config struct{ RetryInterval int }', good: 'type Config struct{ RetryInterval time.Duration }'}
  - {bad: 'func wait(timeout int64) {}', good: 'func wait(timeoutSeconds int64) {}'}

version: 1
id: mutex-name
summary: Name a mutex mu, or after what it guards with the suffix Mu.
why: It is the name that Go readers look for.
advice: Rename it.
severity: note
rule:
  analyzer: naming
  options:
    kinds: [field, var, local]
    type: ^sync\.(RW)?Mutex$
    require: ^mu$|Mu$
    problem: is not named as the project names its mutexes
examples:
  - {bad: 'type cache struct{ lock sync.Mutex }', good: 'type cache struct{ mu sync.Mutex }'}
  - good: var itemsMu sync.RWMutex

version: 1
id: receiver-name
summary: Name a receiver after its type, not this or self.
why: A receiver is an ordinary parameter in Go, and a short name for the type says more.
advice: Use a letter or two, the same in every method.
rule:
  analyzer: naming
  options:
    kinds: [receiver]
    forbid: ^(this|self)$
    problem: is not named after its type
examples:
  - {bad: 'func (self *Store) Close() {}', good: 'func (s *Store) Close() {}'}

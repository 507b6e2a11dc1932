version: 1
id: receiver-consistent
summary: Use one receiver name in all the methods of a type.
why: Code moves between methods unchanged, and a reader learns the name once.
advice: Rename the receiver to match the others.
severity: warning
rule: {analyzer: receivername}
examples:
  - bad: |
      func (s *Store) Open()   {}
      func (st *Store) Close() {}
    good: |
      func (s *Store) Open()  {}
      func (s *Store) Close() {}

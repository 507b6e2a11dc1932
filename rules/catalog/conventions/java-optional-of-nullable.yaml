version: 1
id: java-optional-of-nullable
summary: Use Optional.ofNullable instead of choosing between Optional.empty and Optional.of.
why: That choice is all that ofNullable does.
advice: Call Optional.ofNullable.
severity: note
rule:
  language: java
  pattern:
    - '$x == null ? Optional.empty() : Optional.of($x)'
    - '$x != null ? Optional.of($x) : Optional.empty()'
    - 'if ($x == null) { return Optional.empty(); } return Optional.of($x);'
examples:
  - bad: 'var found = name == null ? Optional.empty() : Optional.of(name);'
    good: 'var found = Optional.ofNullable(name);'
    path: Store.java

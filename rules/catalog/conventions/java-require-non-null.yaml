version: 1
id: java-require-non-null
summary: Use requireNonNull instead of checkNotNull or an if that throws on a null argument.
why: It is one line, and can stand in the assignment.
advice: Call Objects.requireNonNull.
severity: note
rule:
  language: java
  pattern: ['if ($_ == null) { throw new NullPointerException($*_); }', 'Preconditions.checkNotNull($*_)']
examples:
  - bad: 'if (name == null) { throw new NullPointerException("name"); }'
    good: 'requireNonNull(name, "name");'
    path: Store.java
  - {bad: 'Preconditions.checkNotNull(name);', path: Store.java}

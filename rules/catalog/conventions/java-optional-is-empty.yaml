version: 1
id: java-optional-is-empty
summary: Use isEmpty() on an Optional instead of negating isPresent().
why: A leading ! is easily missed.
advice: Call isEmpty, which needs Java 11.
severity: note
rule:
  language: java
  pattern: '!$_.isPresent()'
  where: not (file.content contains "com.google.common.base.Optional")
examples:
  - {bad: 'boolean none = !found.isPresent();', good: 'boolean none = found.isEmpty();', path: Store.java}

version: 1
id: java-override
summary: Annotate a method that overrides another with @Override.
why: The compiler then notices when the other one changes.
advice: Add @Override.
severity: note
rule:
  language: java
  # One file does not show a supertype's methods, so this finds only those of Object.
  pattern:
    - public String toString() { $*_ }
    - public int hashCode() { $*_ }
    - public boolean equals(Object $_) { $*_ }
  lacks: '@Override'
examples:
  - bad: 'class Store { public String toString() { return name; } }'
    good: 'class Store { @Override public String toString() { return name; } }'
    path: Store.java

version: 1
id: java-is-empty
summary: Use isEmpty() instead of comparing size() with 0.
why: It says what is asked.
advice: Write items.isEmpty().
severity: note
rule:
  language: java
  pattern:
    - $_.size() == 0
    - $_.size() != 0
    - $_.size() > 0
    - $_.equals("")
examples:
  - bad: boolean none = items.size() == 0;
    path: Store.java
    good: boolean none = items.isEmpty();

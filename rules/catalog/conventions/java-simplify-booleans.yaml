version: 1
id: java-simplify-booleans
summary: Use a condition directly instead of comparing it with true or false, or returning those from an if.
why: The extra words change nothing.
advice: Write the condition, or its negation.
severity: note
rule:
  language: java
  pattern:
    - $_ == true
    - $_ == false
    - $_ != true
    - '$_ ? true : false'
    - '$_ ? false : true'
    - if ($_) { return true; } else { return false; }
    - if ($_) { return false; } else { return true; }
examples:
  - bad: boolean open = isClosed() == false;
    path: Store.java
    good: boolean open = !isClosed();

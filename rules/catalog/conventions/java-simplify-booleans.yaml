version: 1
id: java-simplify-booleans
summary: Use a condition directly instead of comparing it with true or false, or returning or assigning those in an if.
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
    - '$_ != false'
    - 'true == $_'
    - 'false == $_'
    - 'if ($_) return true; else return false;'
    - 'if ($_) return false; else return true;'
    - 'if ($_) { return true; } return false;'
    - 'if ($_) { return false; } return true;'
    - 'if ($_) { $x = true; } else { $x = false; }'
    - 'if ($_) { $x = false; } else { $x = true; }'
  # The last of several guards reads best in the shape of the others.
  not_inside:
    - '{ $*_; if ($_) { return false; } if ($_) { return false; } return true; }'
    - '{ $*_; if ($_) { return true; } if ($_) { return true; } return false; }'
examples:
  - bad: boolean open = isClosed() == false;
    path: Store.java
    good: boolean open = !isClosed();
  - {bad: 'boolean full() { if (size > LIMIT) { return true; } return false; }', path: Store.java}
  - {bad: 'if (size > LIMIT) { full = true; } else { full = false; }', good: 'if (size > LIMIT) { full = true; } else { open = false; }', path: Store.java}
  - {good: 'boolean fits() { if (full) { return false; } if (shut) { return false; } return true; }', path: Store.java}

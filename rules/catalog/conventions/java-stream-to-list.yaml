version: 1
id: java-stream-to-list
summary: Collect a stream with toList() instead of collect(Collectors.toList()).
why: It is shorter, and says that the list is not changed.
advice: Write .toList(). It needs Java 16, and its list cannot be changed.
severity: note
rule:
  language: java
  pattern:
    - $s.collect(Collectors.toList())
    - $s.collect(Collectors.toUnmodifiableList())
  fix: $s.toList()
  unsafe_fix: true
examples:
  - bad: var names = items.stream().collect(Collectors.toList());
    path: Store.java
    good: var names = items.stream().toList();

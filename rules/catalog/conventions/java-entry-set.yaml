version: 1
id: java-entry-set
summary: Iterate over entrySet() instead of keySet() when the values are needed.
why: Each get looks up again what the loop has just passed.
advice: Loop over entrySet(), or over values() if the keys are not needed.
severity: note
rule:
  language: java
  pattern: 'for ($_ $key : $map.keySet()) { $*_ }'
  has: $map.get($key)
examples:
  - bad: 'for (String name : sizes.keySet()) { send(name, sizes.get(name)); }'
    good: 'for (var entry : sizes.entrySet()) { send(entry.getKey(), entry.getValue()); }'
    path: Store.java

version: 1
id: java-diamond
summary: Use the diamond <> instead of repeating the type arguments.
why: The compiler takes them from the declaration.
advice: Write new ArrayList<>().
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.text contains "= new "
  forbid: line.code matches `> \w+ = new [\w.]+<[A-Z][^(]*>\([^{]*\);`
examples:
  - bad: List<String> names = new ArrayList<String>();
    path: Store.java
    good: List<String> names = new ArrayList<>();
  - good: var names = new ArrayList<String>();
    path: Store.java

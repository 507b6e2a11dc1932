version: 1
id: java-no-redundant-modifiers
summary: Leave out the redundant public, abstract and static final on the members of an interface.
why: They are implied.
advice: Remove the modifier.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.code matches `^( {2}| {4}|\t)(public|abstract) ` && not (line.code matches `\b(class|enum|record)\b`)
  forbid: file.content matches `(?m)^(public )?interface ` && not (file.content matches `(?m)^(public |final |abstract )*(class|enum|record) |^\s+.*\b(class|enum|record) [A-Z]\w*.*\{`)
examples:
  - bad: "interface Store {\n    public void open();\n}"
    good: "interface Store {\n    void open();\n}"
    path: Store.java
  - {good: "class Store {\n    public void open() {}\n}", path: Store.java}

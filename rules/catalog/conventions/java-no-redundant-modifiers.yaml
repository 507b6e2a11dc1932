version: 1
id: java-no-redundant-modifiers
summary: Leave out redundant modifiers, such as public, abstract and static final on the members of an interface.
why: They are implied.
advice: Remove the modifier.
severity: note
rule:
  language: java
  analyzer: redundantmodifier
examples:
  - bad: "interface Store {\n    public void open();\n}"
    good: "interface Store {\n    void open();\n}"
    path: Store.java
  - {good: "class Store {\n    public void open() {}\n}", path: Store.java}

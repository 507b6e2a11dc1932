version: 1
id: java-lombok-accessors
summary: Use Lombok's @Getter, @Setter or @Data instead of writing a plain getter or setter.
why: A method that only passes a field on hides the few that do more.
advice: Annotate the field or the class, and delete the method.
severity: note
rule:
  language: java
  pattern:
    - 'public $type $name() { return $field; }'
    - 'public $type $name() { return this.$field; }'
    - 'public $type $name($_ $value) { this.$field = $value; }'
  lacks: ['@$_', '@$_($*_)']
  where: >-
    lower(name.text) == (type.text == "void" ? "set" : type.text == "boolean" ? "is" : "get") + lower(field.text)
    && not (name.text in captureAll(file.content, `\b(?:static|synchronized) [^(=;]*?(\w+)\(`))
examples:
  - bad: 'class Store { private int size; public int getSize() { return size; } }'
    good: 'class Store { @Getter private int size; }'
    path: Store.java
  - {bad: 'class Store { public void setSize(final int size) { this.size = size; } }', path: Store.java}
  - {good: 'class Store { public int getSize() { return count; } }', path: Store.java}
  - {good: 'class Store { @Override public int getSize() { return size; } }', path: Store.java}
  - {good: 'class Store { @JsonProperty("n") public int getSize() { return size; } public synchronized int getAge() { return age; } public boolean getOn() { return on; } }', path: Store.java}

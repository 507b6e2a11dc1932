version: 1
id: java-lombok-object-methods
summary: Use Lombok's @ToString, @EqualsAndHashCode or @Data instead of writing toString, equals and hashCode field by field.
why: Written by hand, they miss the next field that is added.
advice: Annotate the class, and delete the method.
severity: note
rule:
  language: java
  pattern:
    - 'public String $name() { $*body }'
    - 'public int $name() { $*body }'
    - 'public boolean $name(Object $_) { $*body }'
  not_inside: ['new $_($*_) { $*_ }', 'record $_($*_) { $*_ }']
  where: >-
    not (body.text matches `[Rr]eflection|IgnoreCase|to(Lower|Upper)Case`)
    && (name.text == "toString" && body.text matches `"\w*\s*[\[{(]\s*("\s*\+\s*")?\w+=|ToStringBuilder|toStringHelper`
    || name.text == "hashCode" && body.text matches `Objects\.hash\(|\b(prime|31) \* |HashCodeBuilder`
    || name.text == "equals" && body.text matches `Objects\.equals?\(|\w+ == null\) \{\s*if \(\w+\.\w+ != null\)|EqualsBuilder`)
examples:
  - bad: 'class Store { @Override public int hashCode() { return Objects.hash(name, size); } }'
    good: '@EqualsAndHashCode class Store { }'
    path: Store.java
  - bad: 'class Store { public String toString() { return "Store [name=" + name + "]"; } }'
    good: 'class Store { public String toString() { return host + ":" + port; } }'
    path: Store.java
  - {good: 'class Store { public boolean equals(Object other) { return EqualsBuilder.reflectionEquals(this, other); } }', path: Store.java}
  - {good: 'class Store { public int hashCode() { return Objects.hash(name.toLowerCase()); } }', path: Store.java}

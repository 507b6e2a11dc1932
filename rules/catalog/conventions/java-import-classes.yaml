version: 1
id: java-import-classes
summary: Import a class instead of spelling out its fully qualified name.
why: The package makes the line long and says nothing that the imports could not.
advice: Add an import, and use the simple name.
severity: note
rule:
  language: java
  analyzer: qualifiedname
examples:
  - bad: class Store { java.util.List<Item> items; }
    path: Store.java
    good: |
      import java.util.List;

      class Store { List<Item> items; }
  - good: |
      import java.util.Date;

      class Store { Date made; java.sql.Date stored; }
    path: Store.java

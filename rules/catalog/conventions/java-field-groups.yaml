version: 1
id: java-field-groups
summary: Separate groups of fields, such as constants and instance fields, with a blank line.
why: The groups show what is shared and what can change.
advice: Add a blank line.
severity: note
rule:
  language: java
  analyzer: fieldgroups
  options: {by: [static]}
examples:
  - bad: |
      class Store {
          static final int LIMIT = 3;
          int size;
      }
    path: Store.java
    good: |
      class Store {
          static final int LIMIT = 3;

          int size;
      }

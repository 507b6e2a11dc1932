version: 1
id: java-text-blocks
summary: Write a multi-line string as a text block instead of concatenating literals.
why: It reads as it will appear, with no escapes.
advice: Use """. It needs Java 15.
severity: note
rule:
  language: java
  pattern: $a + $b + $c
  where: 'all([a.kind, b.kind, c.kind], # == "string_literal") && a.text endsWith `\n"` && b.text endsWith `\n"`'
examples:
  - bad: String text = "a\n" + "b\n" + "c";
    path: Store.java
    good: |
      String text = """
          a
          b
          c""";

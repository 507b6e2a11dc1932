version: 1
id: java-text-blocks
summary: Write a multi-line string as a text block instead of concatenating literals.
why: It reads as it will appear, with no escapes.
advice: Use """. It needs Java 15.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.number > 1 && line.code matches `^\s*(\+ )?" *"`
  # With any_wrapped, also a long text that has no line break of its own.
  forbid: >-
    let above = split(file.content, "\n")[line.number - 2];
    above matches (options.any_wrapped ? `"` : `\\n"`) + (line.code matches `^\s*\+` ? `\s*$` : ` \+\s*$`)
  options: {any_wrapped: false}
examples:
  - bad: |
      String page = "<p>\n"
          + "</p>\n";
    path: Store.java
    good: |
      String page = """
          <p>
          </p>
          """;
  - good: |
      String text = "a sentence that is "
          + "too long for one line";
    path: Store.java

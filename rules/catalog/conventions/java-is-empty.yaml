version: 1
id: java-is-empty
summary: Use isEmpty() instead of comparing size() or length() with 0.
why: It says what is asked.
advice: Write items.isEmpty().
severity: note
rule:
  language: java
  pattern:
    - $items.size() == 0
    - $items.size() != 0
    - $items.size() > 0
    - '$items.size() < 1'
    - '$items.size() >= 1'
    - '0 == $items.size()'
    - '$items.length() == 0'
    - '$items.length() != 0'
    - '$items.length() > 0'
    - $items.equals("")
  # Streams and channels have size() and no isEmpty(). In a file that has one, the name must be declared as something else.
  # Files and JSON arrays have length(), so that counts only on what is known to be a String.
  where: >-
    (not (file.content contains items.text + ".length()") || items.text endsWith ".trim()" || items.text in captureAll(file.content, `\bString (\w+)`)
    && not (items.text in captureAll(file.content, `\b(?:File|StringB\w+|CharSequence|JSON\w+|var) (\w+)`)))
    && (not (file.content matches `\b(ByteArrayOutputStream|DataOutputStream|CharArrayWriter|(File|SeekableByte)Channel|(Zip|Jar)File|BasicFileAttributes)\b`)
    || items.text in captureAll(file.content, `(?:[\w?\]]>+|\bString) (\w+)`))
examples:
  - bad: boolean none = items.size() == 0;
    path: Store.java
    good: boolean none = items.isEmpty();
  - good: |
      ByteArrayOutputStream out = open();
      boolean none = out.size() == 0;
    path: Store.java
  - bad: 'boolean fill(ByteArrayOutputStream out, List<String> items) { return items.size() == 0; }'
    path: Store.java
  - {bad: 'boolean blank(String name) { return name.length() == 0; }', good: 'boolean blank(File log) { return log.length() == 0; }', path: Store.java}

version: 1
id: java-no-catch-npe
summary: Never catch a NullPointerException (NPE).
why: It hides which value was null, and every other slip in the block.
advice: Test the value for null.
severity: warning
exclude: [%tests%]
rule:
  language: java
  pattern: 'catch ($type $_) { $*_ }'
  where: type.text matches `\bNullPointerException\b`
examples:
  - bad: 'try { open(); } catch (NullPointerException | IOException e) { close(); }'
    good: 'try { open(); } catch (IOException e) { close(); }'
    path: Store.java

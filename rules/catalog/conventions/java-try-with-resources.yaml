version: 1
id: java-try-with-resources
summary: Close a stream or another resource with try-with-resources, not by hand.
why: It is closed on every path, and a failure to close does not hide the first one.
advice: Declare it in the parentheses of the try.
severity: note
rule:
  language: java
  analyzer: closedbyhand
examples:
  - bad: 'void load() { Reader in = open(); try { read(in); } finally { in.close(); } }'
    good: 'void load() { try (Reader in = open()) { read(in); } }'
    path: Store.java
  - {bad: 'void load() { InputStream in = open(); read(in); in.close(); }', path: Store.java}
  - {good: 'void load() { var out = xml.newWriter(); try { write(out); } finally { out.close(); } }', path: Store.java}
  - {good: 'void load() { Socket s = new Socket(); try { s.connect(a); return s; } catch (IOException e) { s.close(); throw e; } }', path: Store.java}

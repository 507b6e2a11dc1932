version: 1
id: java-try-with-resources
summary: Close a stream or another resource with try-with-resources, not by hand.
why: It is closed on every path, and a failure to close does not hide the first one.
advice: Declare it in the parentheses of the try.
severity: note
rule:
  language: java
  pattern: '$type $v = $made;'
  followed_by: '$v.close();'
  not_followed_by: ['return $v;', '$v = $_;', '$_ = $v;']
  # Not all that has close() is AutoCloseable: XMLStreamWriter is not.
  where: (type.text + " " + made.text) matches `^(var new )?\w*(Stream|Reader|Writer|Socket|Scanner|Channel|Connection|Statement|ResultSet)\b` && not (type.text startsWith "XML")
examples:
  - bad: 'Reader in = open(); try { read(in); } finally { in.close(); }'
    good: 'try (Reader in = open()) { read(in); }'
    path: Store.java
  - {bad: 'InputStream in = open(); read(in); in.close();', path: Store.java}
  - {good: 'var out = xml.newWriter(); try { write(out); } finally { out.close(); }', path: Store.java}
  - {good: 'Socket s = new Socket(); try { s.connect(a); return s; } catch (IOException e) { s.close(); throw e; }', path: Store.java}

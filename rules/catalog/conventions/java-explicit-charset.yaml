version: 1
id: java-explicit-charset
summary: Name the charset with StandardCharsets when converting between bytes and a string.
why: The default differs between machines, and a name in a string can be misspelled.
advice: Pass StandardCharsets.UTF_8.
severity: note
rule:
  language: java
  pattern:
    - '"$_".getBytes()'
    - $_.getBytes("$_")
    - new String($_, "$_")
    - new InputStreamReader($_)
    - new OutputStreamWriter($_)
    - Charset.forName("UTF-8")
    - '$_.toString().getBytes()'
    - '$_.toString("UTF-8")'
    - 'URLEncoder.encode($_, "$_")'
    - 'URLDecoder.decode($_, "$_")'
    - 'new InputStreamReader($_, "$_")'
    - 'new OutputStreamWriter($_, "$_")'
examples:
  - {bad: 'var data = name.getBytes("UTF-8");', good: 'var data = name.getBytes(StandardCharsets.UTF_8);', path: Store.java}
  - {bad: 'var query = URLEncoder.encode(name, "UTF-8");', good: 'var query = URLEncoder.encode(name, UTF_8);', path: Store.java}

version: 1
id: java-no-legacy-classes
summary: Use java.time, StringBuilder and the modern collections, not Date, Calendar, StringBuffer, Vector or Hashtable.
why: The old classes are mutable or lock on every call.
advice: Use Instant, StringBuilder, ArrayList or HashMap.
severity: note
rule:
  language: java
  pattern:
    - new Date($*_)
    - new SimpleDateFormat($*_)
    - Calendar.getInstance($*_)
    - new StringBuffer($*_)
    - new Vector<>($*_)
    - new Hashtable<>($*_)
    - 'new GregorianCalendar($*_)'
    - 'private Date $_;'
    - 'private Calendar $_;'
examples:
  - {bad: var now = new Date();, good: var now = Instant.now();, path: Store.java}
  - {bad: 'class Store { private Date opened; }', good: 'class Store { private Instant opened; }', path: Store.java}

version: 1
id: java-no-optional-get
summary: Do not call get() on an Optional straight from a lookup; use orElseThrow() or orElse().
why: An empty one fails with an exception that names nothing.
advice: Say what happens when it is empty.
severity: note
rule:
  language: java
  pattern: $_.$find($*_).get()
  where: find.text matches `^(findFirst|findAny|find\w*By[A-Z]\w*|ofNullable)$`
examples:
  - {bad: 'var user = users.findById(id).get();', good: 'var user = users.findById(id).orElseThrow();', path: Store.java}
  - {good: 'var user = pool.submit(task).get();', path: Store.java}

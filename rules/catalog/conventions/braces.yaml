version: 1
id: braces
summary: Put braces around the body of every if, else and loop, even a single statement.
why: Without them, a second statement that is added later looks guarded and is not.
advice: Add the braces.
severity: warning
rule:
  language: [javascript, typescript, java, c, cpp]
  analyzer: braces
  options: {same_line: false}
examples:
  - bad: |
      if (full)
          flush();
    path: Store.java
    good: |
      if (full) {
          flush();
      }
  - bad: for (const item of items) send(item)
    path: store.ts
    good: for (const item of items) { send(item) }
  - good: void f(int a) { if (a) { g(); } else if (!a) { h(); } while (poll()); }
    path: store.c

version: 1
id: spacing
summary: Put one space after a comma or keyword, and around operators such as = and ==.
why: Uneven white space is noticed before the code is.
advice: Add the missing space, or remove the extra one.
severity: note
exclude: ['**/{testdata,fixtures}/**']
rule:
  language: [python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: spacing
  options: {keywords: true, doubled: false, arithmetic: false, casts: false}
examples:
  - bad: if(size==0){ send(a,b); }
    path: store.c
    good: if (size == 0) { send(a, b); }
  - bad: limits = {'size':3}
    path: store.py
  - good: send(rows[1:2], (a,), retries=3, text="a,b")
    path: store.py
  - good: Map<String, List<Item>> items = load();
    path: Store.java

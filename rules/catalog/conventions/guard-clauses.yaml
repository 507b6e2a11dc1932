version: 1
id: guard-clauses
summary: Use a guard clause, and return or continue early, instead of wrapping the rest of a function or loop in an if.
why: Each level of indentation is a condition that the reader must keep in mind.
advice: Invert the condition, leave at once, and unindent the rest.
severity: note
rule:
  language: [python, javascript, typescript, java, c, cpp]
  analyzer: earlyreturn
  options: {min_lines: 5}
examples:
  - bad: "def send(post):\n    if post:\n        a()\n        b()\n        c()\n        d()\n        e()\n"
    good: "def send(post):\n    if not post:\n        return\n    a()\n"
    path: store.py
  - bad: "List<Row> load(Key key) {\n    if (key != null) {\n        a();\n        b();\n        c();\n        d();\n        return rows;\n    }\n    return List.of();\n}\n"
    path: Store.java

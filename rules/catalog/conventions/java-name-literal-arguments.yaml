version: 1
id: java-name-literal-arguments
summary: Put an inline /* name= */ comment with the parameter before a null, true or false argument.
why: A bare boolean flag or null does not say what it stands for.
advice: Add the comment.
severity: note
rule:
  language: java
  pattern: ['$name($*args)', '$_.$name($*args)', 'new $name($*args)']
  # A first argument is explained by the method's name, and a value by its key.
  where: >-
    args.text matches `,\s*(true|false|null)\b` && not (name.text matches `^(assert|put|set[A-Z]|add|get(Boolean|OrDefault)|of$|asList|equals|compareAndSet|thenReturn|format|arguments|trace|debug|info|warn|error)`)
    && reduce(1..4, substitute(#acc, `\([^()]*\)|\{[^{}]*\}`, ""), substitute(args.text, `"([^"\\]|\\.)*"`, "0")) matches `,\s*(true|false|null)\s*(,[ \t]*(\n|[^\s/]|/\*)|$)`
    && not (file.content contains args.text + " /" || file.content contains args.text + "); /")
examples:
  - {bad: 'store.open(path, true);', good: 'store.open(path, /* create= */ true);', path: Store.java}
  - {good: 'store.open(path, true /* create */); store.setOpen(true); flags.put(name, false);', path: Store.java}

version: 1
id: java-literal-first-equals
summary: Put the string literal or the constant first in a call of equals().
why: The call then cannot fail on null.
advice: Write "text".equals(value).
severity: note
rule:
  language: java
  pattern:
    - $value.equals($text)
    - $value.equalsIgnoreCase($text)
  where: >-
    value.kind != "string_literal" && (text.kind == "string_literal"
    || options.constants && text.text matches options.constant && not (value.text matches options.constant) && not (value.text matches `^(this$|super$|new )`))
  options: {constants: true, constant: '^([\w\s]+\.)*([A-Z][A-Z\d_]+|[A-Z]\w*\s*\.[A-Z]\w*)$'}
examples:
  - bad: boolean all = name.equals("all");
    path: Store.java
    good: boolean all = "all".equals(name);
  - {bad: 'boolean open = state.equals(State.OPEN);', good: 'boolean same = DEFAULT.equals(State.OPEN);', path: Store.java}

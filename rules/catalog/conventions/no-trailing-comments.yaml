version: 1
id: no-trailing-comments
summary: Put a comment on its own line above the code, not at the end of a line.
why: A trailing comment is easily missed, and makes the line long.
advice: Move the comment up.
severity: note
paths: ['**/*.{%code%}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.comment != "" && not (line.comment matches `^(?i:no(lint|qa|sonar|sec)|pylint|pragma|type:|fmt:|eslint|@ts-|prettier|lore:|rubocop|namespace|\$NON-NLS|\w+[:-]\s?(ignore|disable|skip)\b|(istanbul|c8|v8) ignore)`)
  forbid: line.code matches `\w` && line.text matches ` (//|#) ` && not (line.code matches `^\s*#\s*(endif|else)`)
examples:
  - bad: retry(3); // The server may be starting.
    path: Store.java
    good: |
      // The server may be starting.
      retry(3);
  - good: 'import store  # noqa: F401'
    path: store.py
  - good: 'app = load()  # pyright: ignore'
    path: store.py

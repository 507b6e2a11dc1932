version: 1
id: java-private-fields
summary: Make fields private unless they are constants.
why: Any code can change a visible field, and it can never be removed.
advice: Make it private, with an accessor if one is needed.
severity: note
paths: ['**/*.java']
exclude: [%tests%]
rule:
  each: line
  when: line.code matches `^\s+(public|protected|private) [\w.<>\[\], ?]+ \w+( = .*)?;\s*$` && not (line.code matches `\b(final|abstract)\b`)
  require: line.code contains "private " || split(file.content, "\n")[line.number - 2] contains "@"
examples:
  - bad: |
      class Store {
          public int size;
      }
    path: Store.java
    good: |
      class Store {
          private int size;
      }

version: 1
id: java-doc-paragraphs
summary: Begin each further paragraph of a Javadoc with <p>, and do not close it with </p>.
why: Without the tag, the paragraphs run together in the generated page.
advice: Put <p> before the first word.
severity: note
paths: ['**/*.java']
rule:
  each: line
  when: line.number > 30 || not (line.text matches `(?i)licen[sc]e|copyright|program|software`)
  forbid: >-
    line.comment endsWith "</p>" || line.number > 3 && line.text matches `^\s+\* [A-Z][a-z]+ ` && split(file.content, "\n")[line.number - 2] matches `^\s+\*\s*$`
    && any(split(file.content, "\n")[max(line.number - 8, 0):line.number - 1], trim(#) == "/**")
    && not (split(file.content, "\n")[line.number - 3] matches `</h\d>\s*$`)
examples:
  - bad: "/**\n * A store.\n *\n * It is safe for threads.\n */\nclass Store {}"
    path: Store.java
    good: "/**\n * A store.\n *\n * <p>It is safe for threads.\n */\nclass Store {}"
  - good: |
      /**
       * A store.
       *
       * <h2>Threads</h2>
       *
       * It is safe for them.
       */
      class Store {}
    path: Store.java

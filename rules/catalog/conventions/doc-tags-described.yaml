version: 1
id: doc-tags-described
summary: Give each @param, @return and @throws tag of a doc comment a description, or remove it.
why: A tag that only repeats the signature tells nothing.
advice: Say what the value means.
severity: note
paths: ['**/*.{java,groovy,kt,%script%,%cpp%}']
rule:
  each: line
  when: line.text matches `^\s*\* @((param|throws)(\[\w+\])? +[\w.]+|returns?)\s*$`
  # The description may start on the next line.
  # JSDoc needs the tag of an object above those of its properties.
  forbid: >-
    let next = split(file.content + "\n", "\n")[line.number];
    next matches `^\s*\*(/|\s*(@|$))` && not (next contains trim(line.text) + ".")
examples:
  - {bad: "/**\n * @param path\n */\n", good: "/**\n * @param path the file to read\n */\n", path: Store.java}
  - {good: "/**\n * @param path\n *     the file to read\n */\n", path: Store.java}
  - {good: "/**\n * @param {string} path\n */\n", path: store.js}
  - {good: "/**\n * @param options\n * @param options.path the file to read\n */\n", path: store.ts}

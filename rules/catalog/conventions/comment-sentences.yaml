version: 1
id: comment-sentences
summary: Write comments as full sentences, with a capital letter and a period at the end.
why: A comment without them reads as if a part were missing.
advice: Start with a capital, and add the period.
severity: note
paths: ['**/*.{%code%,kt,scala,groovy,cs,swift,dart,php}']
exclude: ['**/{testdata,fixtures}/**', '**/*example*_test.go']
rule:
  each: line
  # Only plain words in an indented comment: not a file's header, a directive, a link or code.
  when: line.text matches `^\s+(#|//) [A-Za-z][\w',. -]*$` && line.comment != "" && line.number > 1
  # A comment with a blank line below it is a heading, and a first word that the next line has may be a name.
  forbid: >-
    let lines = split(file.content, "\n");
    let above = lines[line.number - 2];
    let below = line.number < len(lines) ? trim(lines[line.number]) : "";
    let text = trim(line.comment);
    let opens = not (above matches `^\s*(#|//)`);
    let closes = below != "" && not (below matches `^(#|//)`);
    closes && text matches ` [a-z]+$` && (opens ? text matches `^[A-Z][a-z']*,?( \S+){3}` : above matches `^\s+(#|//) [A-Za-z][\w',. -]{45,}$` && text matches `^\S+ [a-z]+ `)
    || closes && opens && text matches `^[A-Za-z][a-z']*,?( [\w',-]+){2,} \w+$` && text matches `\b(the|an|we|it's|are|be|has|have|uses|that|so) `
    || options.capital && opens && text matches `^((the|this|these|we|there) [a-z]+|[a-z]{2,} (the|an|all|whether)) [a-z]+` && not (below contains capture(text, `\w+`))
  options: {capital: true}
examples:
  - bad: "def load():\n    # Skip the files of other users\n    skip()\n"
    good: "def load():\n    # Skip the files of other users.\n    skip()\n"
    path: store.py
  - {bad: "def load():\n    # ignore the files of other users.\n    skip()\n", path: store.py}
  - bad: "void load() {\n  // The cache is shared by every user of this machine, so\n  // skip the files of the others\n  run();\n}\n"
    good: "void load() {\n  // The cache is shared by every user of this machine, so\n  // skip the files of the others.\n  run();\n}\n"
    path: Store.java
  - {good: "def load():\n    # pylint: disable=protected-access\n    skip()\n    # return size if full else limit\n    skip()\n", path: store.py}
  - {good: "class Store:\n    # Methods that change the store\n\n    pass\n", path: store.py}
  - {bad: "def load():\n    # give up now, we have no lock\n    stop()\n", path: store.py}

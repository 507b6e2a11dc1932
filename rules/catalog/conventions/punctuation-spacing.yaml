version: 1
id: punctuation-spacing
summary: Put a space after a comma or a keyword such as if, before an opening brace, and around the = of a declaration.
why: A missing space makes the line harder to read, and the next run of a formatter changes it.
advice: Add the missing space.
severity: note
paths: ['**/*.{kt,kts,scala,groovy,gradle,cs,swift,dart,proto}', '**/Jenkinsfile']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.code matches `,[\w"'(\[$-]|\)\{|(^|\s)(if|for|foreach|while|switch|catch)\(|\}(else|catch|finally)\b|\b(else|try|finally)\{|^\s*(\w+ )*(class|interface|object|enum|message) [\w :,]*\w\{|\b(def|val|var|let) \w+(=| =[^\s=~])`
  # What C# interpolates is read as a string, and what that quotes in turn as code.
  forbid: not (line.text matches `\$@?"` && file.path endsWith ".cs")
examples:
  - {bad: 'store.put(key,value)', good: 'store.put("a,b", value)', path: Store.kt}
  - {bad: 'if(open) {', good: 'if (open) {', path: Store.swift}
  - {bad: "def 'opens a store'(){", good: 'def parts = row.split(/a{1,2}/)', path: StoreSpec.groovy}
  - {bad: 'var size=0;', good: 'var kind = typeof(Dictionary<,>);', path: Store.cs}

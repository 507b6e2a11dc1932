version: 1
id: plain-strings-single-quoted
summary: Use single quotes for a string with no interpolation in Groovy and Dart.
why: Double quotes then tell the reader that a string has variables in it.
advice: Replace the double quotes with single quotes.
severity: note
paths: ['**/*.{groovy,gradle,dart}', '**/Jenkinsfile']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  # The quoted name of a test is no string.
  when: line.code contains '"' && not (line.text matches `"{3}|'{3}|\$/|/\$|^\s*(def|void) "`)
  # Whole strings are passed over from the start of the line, so that the text between two is not taken for a third.
  forbid: >-
    line.text matches `^[^"'/]*(('[^'\\]*'|"([^"\\{]|\{[^"{}]*\})*")[^"'/]*)*"[^"'$\\]*"`
    && line.code matches `" *"`
examples:
  - {bad: 'def name = "store"', good: 'def name = "store-${id}" + "$suffix"', path: Store.groovy}
  - {bad: 'put(''a'', "b")', good: 'put(''{"a": 1}'', "it''s")', path: store.dart}
  - {good: 'def "opens a store"() {', path: StoreSpec.groovy}

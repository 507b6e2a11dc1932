version: 1
id: us-spelling
summary: Use American spelling in code and comments.
why: Go and its libraries do, and a search for one spelling misses the other.
advice: Write -ize, -yze and -or, as in initialize, analyze and behavior.
severity: note
paths: ['**/*.go']
exclude: ['**/testdata/**']
rule:
  each: line
  when: line.text contains "our" || line.text contains "lys" || line.text matches `is(e|ing|ation)`
  forbid: line.text matches "(?i:" + join(options.stems, "|") + ")is(e|ing|ation)|[Aa]nalys(e[^s]|ing|e$)|(?i:behavi|col|fav|hon|neighb)our"
  options:
    stems: [initial, normal, serial, optim, canonical, final, recogn, organ, synchron, custom, minim, maxim, sanit, summar, token, author]
examples:
  - {bad: // Normalise the path., good: // Normalize the path.}
  - {bad: 'func analyseTree() {}', good: // Both analyses are optimistic.}
  - good: var tokenIsExpired = time.Hour

version: 1
id: comment-leading-space
summary: Put a space after the slashes or the hash that start a comment.
why: It is easier to read, and the form without a space is kept for directives such as //go:embed.
advice: Add the space.
severity: note
paths: ['**/*.{%code%,sh,bash,kt,kts,scala,groovy,gradle,cs,swift,dart,php,lua}']
exclude: ['**/testdata/**']
rule:
  each: line
  when: line.text matches `^[ \t]*(//|#)[A-Za-z]+,? [A-Za-z]` && trim(line.code) == "" && line.comment matches `^[A-Za-z]`
  forbid: not (line.text matches `^\s*(//|#)(export|extern|line|nolint|sys|sysnb|noinspection|region|endregion|shellcheck|compdef|NOSONAR|NOPMD) `)
examples:
  - {bad: //Retry once more., good: // Retry once more.}
  - good: //go:generate stringer -type Kind
  - {bad: '#Retry once more.', good: '# Retry once more.', path: store.py}
  - {good: '#pragma once // Every compiler knows it.', path: store.h}
  - {good: //noinspection unchecked, path: Store.java}

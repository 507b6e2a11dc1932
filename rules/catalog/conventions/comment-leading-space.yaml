version: 1
id: comment-leading-space
summary: Put a space after the slashes of a comment.
why: Go keeps the form without a space for directives such as //go:embed.
advice: Add the space.
severity: note
paths: ['**/*.go']
exclude: ['**/testdata/**']
rule:
  each: line
  forbid: 'line.text matches `^[ \t]*//[A-Za-z]+,? [A-Za-z]` && not (line.text matches `//(export|extern|line|nolint|sys|sysnb) `)'
examples:
  - {bad: //Retry once more., good: // Retry once more.}
  - good: //go:generate stringer -type Kind

version: 1
id: comment-no-call-parens
summary: Refer to a function in a comment by its name, without parentheses.
why: In Go's documentation, Open is the function and Open() is the result of calling it.
advice: Remove the parentheses.
severity: note
rule:
  analyzer: commenttext
  options:
    forbid: '[a-z,] ((?:\w+\.)*[A-Za-z]\w+\(\))(?:[,.]? [a-z]|\.?$)'
    problem: names a function with parentheses
examples:
  - bad: |
      // The caller must call Close() afterwards.
      open()
    good: |
      // The caller must call Close afterwards.
      open()
  - good: |
      // It holds that size() == 0.
      open()

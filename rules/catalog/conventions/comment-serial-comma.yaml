version: 1
id: comment-serial-comma
summary: Put a comma before the "and" or "or" that ends a list of three or more.
why: Without it, the last two items can read as one.
advice: Add the comma.
severity: note
rule:
  analyzer: commenttext
  options:
    forbid: '\w, [\w.\[\]]+, [\w.\[\]]+ (?:and|or) |(?:[:(] ?|\b(?:are|as|be|of) )[\w.\[\]]+, [\w.\[\]]+ (?:and|or) '
    problem: lists items without a comma before the last
judge:
  question: Is the flagged text something other than a list of three or more items that lacks a comma before its last "and" or "or"?
examples:
  - bad: |
      // The states are new, running and done.
      start()
    good: |
      // The states are new, running, and done.
      start()

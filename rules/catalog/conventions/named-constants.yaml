version: 1
id: named-constants
summary: Give a name to a number whose meaning is not plain.
why: A reader cannot tell what it stands for, or which other places must change with it.
advice: Declare a constant, or use the one that exists.
exclude: ['**/*_test.go', '**/testdata/**']
rule:
  pattern: ['$_.$_ = $n', '$_.$_ == $n', '$_.$_ != $n']
  where: n.kind == "BasicLit" && n.text matches `^([3-9]|[1-9][0-9]+)$`
judge:
  question: Is the meaning of the flagged number plain from the code around it, with no existing constant that should be used instead?
examples:
  - {bad: ok := resp.StatusCode == 204, good: ok := resp.StatusCode == http.StatusNoContent}
  - good: queue.size = 0

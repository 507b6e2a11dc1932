version: 1
id: error-path-first
summary: Handle the error first, and leave the normal path unindented.
why: A reader follows the normal path down the left edge, and finds each failure next to its cause.
advice: Test for err != nil or !ok, and return.
severity: warning
rule:
  pattern:
    - 'if $*_; $check == nil { $*_ } else { $*_; return $*_ }'
    - 'if $*_; $check { $*_ } else { $*_; return $*_ }'
    - 'if $*_; $check == nil { $*_; return $*_ }; return $*_, $check'
  where: check.text in ["err", "ok"]
examples:
  - bad: |
      if err == nil {
      	use(value)
      } else {
      	return err
      }
    good: |
      if err != nil {
      	return err
      }
      use(value)

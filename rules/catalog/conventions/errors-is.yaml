version: 1
id: errors-is
summary: Compare errors with errors.Is, not ==.
why: A wrapped error never equals its sentinel.
advice: Call errors.Is. io.EOF, which readers must return unwrapped, may be compared directly.
rule:
  pattern: [$err == $target, $err != $target]
  where: >-
    target.text matches `(^|\.)([Ee]rr[A-Z]\w*|Canceled|DeadlineExceeded)$` && fn.name != "Is"
    && implements(err, "error") && err.type == "error"
  fix: ['errors.Is($err, $target)', '!errors.Is($err, $target)']
examples:
  - bad: func missing(err error) bool { return err == fs.ErrNotExist }
    good: func missing(err error) bool { return errors.Is(err, fs.ErrNotExist) }
  - bad: func failed(err error) bool { return err != context.Canceled }
  - good: func done(err error) bool { return err == nil || err == io.EOF }

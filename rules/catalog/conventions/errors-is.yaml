version: 1
id: errors-is
summary: Compare errors with errors.Is, not ==.
why: A wrapped error never equals its sentinel.
advice: Call errors.Is. io.EOF, which readers must return unwrapped, may be compared directly.
rule:
  pattern: [$err == $target, $err != $target, $target == $err, $target != $err]
  # A context's error is never wrapped, a local is no sentinel, and beside errors.Is the identity is what is meant.
  where: >-
    target.text matches `(^|\.)([Ee]rr[A-Z]\w*|Canceled|DeadlineExceeded)$` && fn.name != "Is"
    && not (err.text endsWith ".Err()") && not (file.content contains "errors.Is(" + err.text + ", " + target.text + ") && ")
    && not (target.text matches `^err[A-Z]` && any([" :=", " error,", " error)", ", " + err.text + " error"], file.content contains target.text + #))
    && implements(err, "error") && err.type == "error"
  unsafe_fix: true
  fix: ['errors.Is($err, $target)', '!errors.Is($err, $target)', 'errors.Is($err, $target)', '!errors.Is($err, $target)']
examples:
  - bad: func missing(err error) bool { return err == fs.ErrNotExist }
    good: func missing(err error) bool { return errors.Is(err, fs.ErrNotExist) }
  - bad: func failed(err error) bool { return err != context.Canceled }
  - good: func done(err error) bool { return err == nil || err == io.EOF }
  - bad: func missing(err error) bool { return fs.ErrNotExist == err }
  - good: func stopped(ctx context.Context) bool { return ctx.Err() == context.Canceled }
  - good: func same(errA, errB error) bool { return errA == errB }
  - good: func wraps(err error) bool { return errors.Is(err, fs.ErrExist) && err != fs.ErrExist }

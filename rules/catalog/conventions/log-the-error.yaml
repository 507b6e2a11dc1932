version: 1
id: log-the-error
summary: Include the err value in the log statement that reports a failure.
why: Without the error, the log says that something failed and not why.
advice: Add the error to the message or its fields.
severity: note
exclude: [%tests%]
rule:
  pattern: $log.$level($*args)
  inside: if $*_; err != nil { $*body }
  # The branch must begin with the call, and make no other use of the error.
  where: >-
    log.text matches `(?i)^(\w+\.)?(k|g|s)?log(ger|rus)?$` && level.text matches `^(Error|Warn|Warning|Fatal)(f|w|ln)?$`
    && body.text startsWith log.text + "." + level.text + "(" + args.text && not (body.text matches `\berr\b`)
examples:
  - bad: func drop(name string) { if err := os.Remove(name); err != nil { slog.Error("cannot remove") } }
    good: func drop(name string) { if err := os.Remove(name); err != nil { slog.Error("cannot remove", "error", err) } }
  - good: func check(err error) error { if err != nil { slog.Warn("cannot remove"); return err }; return nil }

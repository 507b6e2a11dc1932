version: 1
id: log-key-style
summary: Write the keys of structured logs in the project's one style.
why: A search for user_id does not find userId.
advice: Respell the key.
severity: warning
rule:
  analyzer: stringshape
  options:
    call: ^(slog|zap)\.(Any|Bool|Duration|Float64|Int|Int64|String|Time|Uint64)$|\.WithField$
    pairs: (?i)log\w*(\(\))?\.((debug|info|warn|error)(w|context)?|with)$
    literal: \.Fields$
    style: snake
examples:
  - {bad: 'slog.Info("stored", "userId", id)', good: 'slog.Info("stored", "user_id", id)'}
  - {bad: 'fields := log.Fields{"user-id": id}', good: 'attr := slog.Int("retries", n)'}

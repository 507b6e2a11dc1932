version: 1
id: log-message-style
summary: Write log messages in the project's one style.
why: Messages in one shape are easy to search for and to count.
advice: Reword the message, and move what varies into fields.
severity: note
exclude: ['**/*_test.go']
rule:
  analyzer: stringshape
  options:
    call: (?i)log\w*(\(\))?\.(debug|info|warn|error|fatal)(w|context)?$
    forbid: '^[A-Z][a-z]+ |[^.]\.$'
    problem: is not in the style of the project's log messages
examples:
  - {bad: 'slog.Info("Upload stored.")', good: 'slog.Info("upload-stored")'}

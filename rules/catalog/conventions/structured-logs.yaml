version: 1
id: structured-logs
summary: Log values as fields of a structured log, not formatted into the message.
why: A field can be searched for, and the message stays the same from call to call.
advice: Pass the values as fields.
severity: note
exclude: ['**/*_test.go']
rule:
  pattern: $log.$level($*_)
  where: log.text matches `(?i)(^|\.)log(ger)?$` && level.text in ["Debugf", "Infof", "Warnf", "Warningf", "Errorf"]
examples:
  - {bad: 'logger.Infof("opened %s", path)', good: 'logger.Info("opened", "path", path)'}

version: 1
id: log-or-return
summary: Log an error or return it, not both.
why: Each caller that does both adds another line to the log for one failure.
advice: Return it with context, and leave the logging to whoever handles it.
severity: warning
exclude: ['**/*_test.go']
rule: {analyzer: logandreturn}
examples:
  - bad: |
      if err != nil {
      	log.Printf("open: %v", err)
      	return err
      }
    good: |
      if err != nil {
      	return fmt.Errorf("open: %w", err)
      }

version: 1
id: use-errorf
summary: Format an error with fmt.Errorf, not errors.New(fmt.Sprintf(...)).
why: It is one call, and its %w keeps the cause for errors.Is.
advice: Replace the two calls with fmt.Errorf.
paths: ["**/*.go"]
rule:
  imports: {errors: errors}
  pattern: errors.New(fmt.Sprintf($*args))
  fix: fmt.Errorf($*args)
examples:
  - bad: return errors.New(fmt.Sprintf("no user %d", id))
    good: return fmt.Errorf("no user %d", id)
  - good: return errors.New("no user")

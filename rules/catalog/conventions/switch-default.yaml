version: 1
id: switch-default
summary: Give a switch a default case for the values that it does not expect.
why: When a new value or type is added, a switch without one silently does nothing.
advice: Add a default that fails, or an empty one with a comment.
exclude: ['**/*_test.go']
rule: {analyzer: switchdefault}
judge:
  question: Is it plainly intended, and harmless, that this switch does nothing for values that it does not list?
examples:
  - bad: |
      switch unit {
      case "s":
      	scale = 1
      case "m":
      	scale = 60
      }
    good: |
      switch unit {
      case "s":
      	scale = 1
      case "m":
      	scale = 60
      default:
      	return fmt.Errorf("unknown unit %q", unit)
      }

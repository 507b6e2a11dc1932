version: 1
id: return-logged-errors
summary: Return an error to the caller instead of only logging it.
why: The caller carries on as if the call had worked.
advice: Return the error, or say in a comment why it is safe to go on.
exclude: ['**/*_test.go']
rule:
  analyzer: swallowederror
  options: {all: false}
judge:
  question: Is it clearly safe for the function to carry on, or to report success, after the error that is only logged here?
examples:
  - bad: |
      func save() error {
      	if err := write(); err != nil {
      		log.Printf("write: %v", err)
      	}
      	return nil
      }
    good: |
      func save() error {
      	if err := write(); err != nil {
      		return fmt.Errorf("write: %w", err)
      	}
      	return nil
      }

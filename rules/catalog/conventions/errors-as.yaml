version: 1
id: errors-as
summary: Find an error of a given type with errors.As, not a type assertion.
why: An assertion fails as soon as somebody wraps the error.
advice: Declare a variable of the type, and pass its address to errors.As.
severity: warning
rule:
  pattern: $_, $_ := $err.($_)
  where: err.text matches `^err$|Err$` && not (fn.name in ["Is", "As", "Unwrap"]) && err.type == "error"
examples:
  - bad: func isPath(err error) bool { _, ok := err.(*fs.PathError); return ok }
    good: func isPath(err error) bool { var target *fs.PathError; return errors.As(err, &target) }
  - good: func isError(err any) bool { _, ok := err.(error); return ok }

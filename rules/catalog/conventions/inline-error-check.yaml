version: 1
id: inline-error-check
summary: Put a call that yields only an error in the if statement that checks it.
why: The variable then lives no longer than its check, and cannot be mistaken for a later one.
advice: Write if err := f(); err != nil.
severity: note
rule:
  pattern:
    - '$err := $call; if $err != nil { $*body }'
    - '_, $err := $call; if $err != nil { $*body }'
    - '$err = $call; if $err != nil { $*body }'
    - '_, $err = $call; if $err != nil { $*body }'
    - '_, _, $err := $call; if $err != nil { $*body }'
    - '_, _, $err = $call; if $err != nil { $*body }'
  # Where the code goes on after the check, it may still read err.
  where: >-
    err.text matches `^(err?|err[A-Z0-9]\w*|\w+Err)$` && call.kind == "CallExpr" && len(call.text) <= options.width && not (call.text contains "\n")
    && body.text matches `\breturn \S|\breturn$|\bpanic\(|Fatal|Exit`
  options: {width: 80}
examples:
  - bad: |
      err := save()
      if err != nil {
      	return err
      }
    good: |
      if err := save(); err != nil {
      	return err
      }
  - good: |
      n, err := count()
      if err != nil {
      	return err
      }
  - good: |
      err := save()
      if err != nil {
      	failures++
      }
      report(err)
  - good: for range 3 { err = save(); if err != nil { continue }; break }
  - bad: func run() { saveErr := save(); if saveErr != nil { report(saveErr); return }; notify() }
  - good: func run() { user := find(); if user != nil { return }; notify() }

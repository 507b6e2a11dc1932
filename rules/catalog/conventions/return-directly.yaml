version: 1
id: return-directly
summary: Return a value directly, without a variable or a check that changes nothing.
why: The extra lines make a reader look for a difference that is not there.
advice: Return the expression, or the call itself.
severity: note
rule:
  pattern:
    - '$x := $_; return $x'
    - '$x, $y := $_($*_); return $x, $y' # Only a call: v, ok := m[k] cannot be returned whole.
    - 'if err := $_; err != nil { return err }; return nil'
    - 'if err != nil { return err }; return nil' # A nil pointer, returned as an interface, would not be nil.
    - '$v, $x := $_; if $x != nil { return nil, $x }; return $v, nil'
    - 'if $x { return true }; return false'
    - 'if $x { return true } else { return false }'
examples:
  - bad: func size(s string) int { n := len(s); return n }
    good: func size(s string) int { return len(s) }
  - bad: |
      func open(name string) (*os.File, error) {
      	f, err := os.Open(name)
      	if err != nil {
      		return nil, err
      	}
      	return f, nil
      }
    good: func open(name string) (*os.File, error) { return os.Open(name) }
  - good: func check() error { e := parse(); if e != nil { return e }; return nil }
  - bad: func open(name string) (*os.File, error) { f, err := os.Open(name); return f, err }
  - bad: func remove(name string) error { if err := os.Remove(name); err != nil { return err }; return nil }
  - good: func find(sizes map[string]int, key string) (int, bool) { n, ok := sizes[key]; return n, ok }

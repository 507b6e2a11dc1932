version: 1
id: no-naked-return
summary: Spell out the results of a return in a long function.
why: Far from the signature, a bare return hides what is returned.
advice: Name the values.
severity: warning
rule:
  analyzer: nakedreturn
  options: {max_lines: 5}
examples:
  - bad: |
      func split(total int) (half, rest int) {
      	half = total / 2
      	rest = total - half
      	if rest > half {
      		half, rest = rest, half
      	}
      	return
      }
    good: func split(total int) (half, rest int) { return total - total/2, total / 2 }

version: 1
id: use-slices
summary: Use the slices package instead of sort or a hand-written search, copy or reversal.
why: Its functions are typed, shorter, and say what the loop is for.
advice: Call slices.Sort, SortFunc, Contains, Index, Clone or Reverse, or their Func forms.
severity: note
rule:
  pattern:
    - sort.Slice($*_)
    - sort.SliceStable($*_)
    - sort.Strings($_)
    - sort.Ints($_)
    - 'for _, $x := range $_ { if $_ { return true } }; return false'
    - 'for _, $x := range $_ { if $_ { $_ = true; break } }'
    - 'for $i, $x := range $_ { if $_ { return $i } }; return -1'
    - '$x := make([]$_, len($s)); copy($x, $s)'
    - '$x = make([]$_, len($s)); copy($x, $s)'
    - 'for $i := len($s) - 1; $i >= 0; $i-- { $x = append($x, $s[$i]) }'
examples:
  - bad: |
      names := make([]string, len(all))
      copy(names, all)
    good: names := slices.Clone(all)
  - bad: |
      for _, name := range names {
      	if name == want {
      		found = true
      		break
      	}
      }
    good: found = slices.Contains(names, want)
  - bad: |
      func index(names []string, want string) int {
      	for i, name := range names {
      		if name == want {
      			return i
      		}
      	}
      	return -1
      }
    good: func index(names []string, want string) int { return slices.Index(names, want) }
  - bad: |
      for i := len(names) - 1; i >= 0; i-- {
      	back = append(back, names[i])
      }
    good: slices.Reverse(names)
  - good: |
      padded := make([]byte, len(data)+1)
      copy(padded, data)
  - {bad: sort.Strings(names), good: slices.Sort(names)}
  - bad: |
      func has(names []string, want string) bool {
      	for _, name := range names {
      		if name == want {
      			return true
      		}
      	}
      	return false
      }
    good: func has(names []string, want string) bool { return slices.Contains(names, want) }

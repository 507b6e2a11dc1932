version: 1
id: use-slices
summary: Use the slices package instead of sort or a hand-written search.
why: Its functions are typed, shorter, and say what the loop is for.
advice: Call slices.Sort, SortFunc, Contains or ContainsFunc.
severity: note
rule:
  pattern:
    - sort.Slice($*_)
    - sort.SliceStable($*_)
    - sort.Strings($_)
    - sort.Ints($_)
    - 'for _, $x := range $_ { if $_ { return true } }; return false'
examples:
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

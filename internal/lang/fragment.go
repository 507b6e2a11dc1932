package lang

import "fmt"

// A Fragment is code that need not be a whole file, as examples and review threads have it.
type Fragment struct {
	Code    string
	Imports map[string]string // the paths of qualifiers that Code does not import

	// Cut says that Code may begin and end anywhere, as the lines of a diff do.
	// Otherwise it must be whole expressions, statements, members or declarations.
	Cut bool
}

// Completed is a file that was made around a fragment.
type Completed struct {
	Text string
	Line int // on which the fragment begins, from 1
}

// Complete makes a file that parses around a fragment.
func (l Language) Complete(f Fragment) (Completed, error) {
	complete := l.facts().complete
	if complete == nil {
		return Completed{}, fmt.Errorf("lore does not parse the language %q", l)
	}
	return complete(f)
}

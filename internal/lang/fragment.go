package lang

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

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
func (l Language) Complete(f Fragment) (Completed, error) { return l.complete("", f) }

// CompleteAt is [Language.Complete] for a path, which says more than its language does: a ".ts" file has no JSX.
func CompleteAt(name string, f Fragment) (Completed, error) {
	if path.Ext(name) != ".vue" {
		return Of(name).complete(name, f)
	}
	if strings.Contains(f.Code, "<script") || strings.Contains(f.Code, "<template") {
		return Completed{Text: f.Code, Line: 1}, nil
	}
	script, err := TypeScript.Complete(f)
	return Completed{Text: "<script lang=\"ts\">\n" + script.Text + "</script>\n", Line: script.Line + 1}, err
}

func (l Language) complete(name string, f Fragment) (Completed, error) {
	switch {
	case l == Go:
		return completeGo(f)
	case len(l.Frames()) == 0:
		return Completed{}, fmt.Errorf("lore does not parse the language %q", l)
	}
	code := strings.TrimRight(f.Code, "\r\n")
	frames := l.Frames()
	if f.Cut {
		frames = l.cutFrames(code)
	} else if l == Python {
		code = Dedent(code)
	}
	line := 0 // of the first error with no frame, which is how the author sees the code
	for _, frame := range frames {
		text := frame.Before + code + frame.After + "\n"
		tree, err := l.ParseTree(name, []byte(text))
		if err != nil {
			return Completed{}, err
		}
		first := strings.Count(frame.Before, "\n") + 1
		if !tree.Root().Damaged {
			return Completed{Text: text, Line: first}, nil
		}
		if line == 0 {
			line = max(LinesOf(tree.Content).At(FirstError(tree.Root()).Start)-first+1, 1)
		}
	}
	return Completed{}, fmt.Errorf("the snippet is not %s: line %d does not parse", l.Title(), line)
}

// A Frame is what stands around a fragment to make a file of it. Before is whole lines.
type Frame struct{ Before, After string }

// Frames returns the frames for whole expressions, statements, clauses and members. Go has its own.
func (l Language) Frames() []Frame { return slices.Clip(l.facts().frames) }

// Dedent takes the first line's indentation from every line that has it.
func Dedent(code string) string {
	first := strings.TrimLeft(code, "\r\n")
	margin := first[:len(first)-len(strings.TrimLeft(first, " \t"))]
	return strings.TrimPrefix(strings.ReplaceAll(code, "\n"+margin, "\n"), margin)
}

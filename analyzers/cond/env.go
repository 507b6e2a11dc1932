package cond

import (
	"go/constant"

	"github.com/expr-lang/expr/vm"
)

// An Env holds the facts that an expression reads. Which of them it may read depends on its [Scope].
// Evaluations in one Env share one allowance of work, and must not be concurrent.
type Env struct {
	Title        string   `expr:"title"`
	Draft        bool     `expr:"draft"`
	Description  string   `expr:"description"`
	Labels       []string `expr:"labels"`
	Author       string   `expr:"author"`
	SourceBranch string   `expr:"source_branch"`
	TargetBranch string   `expr:"target_branch"`
	Year         int      `expr:"year"`
	Commits      []Commit `expr:"commits"`
	Files        []File   `expr:"files"`

	// Exists reports whether a file at head matches a glob.
	Exists func(glob string) (bool, error) `expr:"-"`
	// ReadFile returns the text of a file at head.
	ReadFile func(path string) (string, error) `expr:"-"`
	// StaleCitations returns what documents still cite, of all that the change took away.
	StaleCitations func() ([]string, error) `expr:"-"`
	// FromYAML and FromTOML decode a text into maps with string keys, lists, strings, numbers, booleans and nil.
	FromYAML, FromTOML func(text string) (any, error) `expr:"-"`

	Commit Commit          `expr:"commit"`
	File   File            `expr:"file"`
	Line   Line            `expr:"line"`
	Func   Func            `expr:"fn"`
	Holes  map[string]Hole `expr:"-"`

	meter   meter
	memo    *memo
	machine *vm.VM // kept, so that a line rule needs no new stack for each line
}

// A Commit is `commit`, and an item of `commits`.
type Commit struct {
	SHA     string `expr:"sha"`
	Subject string `expr:"subject"`
	Body    string `expr:"body"`
	Message string `expr:"message"`
	Author  string `expr:"author"`
	Kind    string `expr:"kind"`
}

// A File is `file`, and an item of `files`.
type File struct {
	Path    string `expr:"path"`
	OldPath string `expr:"old_path"`
	Status  string `expr:"status"`
	Added   int    `expr:"added"`
	Removed int    `expr:"removed"`

	// Read supplies `content`, so that only the files that a rule looks into are read.
	Read func() (string, error) `expr:"-"`
	// Mode supplies `mode`: "644", "755" or "link".
	Mode func() (string, error) `expr:"-"`
}

// A Line is `line`: one that the change added.
type Line struct {
	Text   string `expr:"text"`
	Number int    `expr:"number"`

	Code    string `expr:"code"`    // Text with its comments and the insides of its strings blanked
	Comment string `expr:"comment"` // the text of its comments
}

// A Func is `fn`: the function declaration around a match.
type Func struct {
	Name     string `expr:"name"`
	Receiver string `expr:"receiver"` // the type's name, without * or type parameters
	Exported bool   `expr:"exported"`
}

// A Hole is the code that a pattern's $name matched.
type Hole interface {
	Text() string
	Kind() string
	// Value returns a literal's value, and otherwise nil.
	Value() constant.Value
	Type() (string, error)
	Implements(name string) (bool, error)
}

// A ConstantHole can also answer x.constant.
type ConstantHole interface {
	Hole
	// Constant reports whether the code is a literal, a named constant, or made only of those.
	Constant() (bool, error)
}

package generated

import (
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
)

// AttributesFile is the name of the files that [Attributes] reads.
const AttributesFile = ".gitattributes"

// An Attribute is a line of .gitattributes that sets or unsets linguist-generated or gitlab-generated.
type Attribute struct {
	Line      int
	Pattern   string
	Generated bool
}

// ParseAttributes returns the lines that say whether files are generated.
func ParseAttributes(content []byte) []Attribute {
	var all []Attribute
	for i, line := range strings.Split(strings.TrimPrefix(string(content), "\ufeff"), "\n") {
		fields := strings.Fields(line)
		if len(fields) < 2 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		for _, field := range fields[1:] {
			name, value, _ := strings.Cut(strings.TrimLeft(field, "-!"), "=")
			if name == "linguist-generated" || name == "gitlab-generated" {
				set := strings.HasPrefix(field, name) && value != "false"
				all = append(all, Attribute{Line: i + 1, Pattern: strings.Trim(fields[0], `"`), Generated: set})
			}
		}
	}
	return all
}

// matches reports whether the pattern names a file, whose path starts at the folder of .gitattributes.
func (a Attribute) matches(name string) bool {
	if !strings.Contains(a.Pattern, "/") {
		name = path.Base(name)
	}
	return doublestar.MatchUnvalidated(strings.TrimPrefix(a.Pattern, "/"), name)
}

// Attributes answers for one tree, and reads each .gitattributes once. It is safe for concurrent use.
type Attributes struct {
	tree     fs.FS
	byFolder sync.Map // "a/b/" → []Attribute
}

// AttributesOf returns the attributes of a tree, which may be nil.
func AttributesOf(tree fs.FS) *Attributes { return &Attributes{tree: tree} }

// Generated reports whether a file is declared generated. As in git, the last line of the nearest file wins.
func (a *Attributes) Generated(name string) bool {
	if a.tree == nil || isLockFile(name) || path.Base(name) == AttributesFile {
		return false
	}
	generated, folder := false, ""
	for part := range strings.SplitSeq(name, "/") {
		for _, attribute := range a.in(folder) {
			if attribute.matches(name[len(folder):]) {
				generated = attribute.Generated
			}
		}
		folder += part + "/"
	}
	return generated
}

func (a *Attributes) in(folder string) []Attribute {
	known, ok := a.byFolder.Load(folder)
	if !ok {
		content, _ := fs.ReadFile(a.tree, folder+AttributesFile) // Without it, nothing is left out.
		known, _ = a.byFolder.LoadOrStore(folder, ParseAttributes(content))
	}
	return known.([]Attribute)
}

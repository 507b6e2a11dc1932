package check

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/generated"
	"github.com/lore/lore/rules"
)

func isVendored(path string) bool { return vendorFolder(path) != "" }

// vendorFolder returns the folder of vendored code that holds a path, or "".
func vendorFolder(path string) string {
	for _, name := range []string{"vendor", "node_modules"} {
		if i := strings.Index("/"+path, "/"+name+"/"); i >= 0 {
			return path[:i+len(name)]
		}
	}
	return ""
}

// isGenerated reports whether a file of some tree is marked as generated, in any of the ways.
func isGenerated(attributes *generated.Attributes, path string, content []byte) bool {
	return generated.ByGoMarker(content) || generated.ByOtherMarker(path, content) || attributes.Generated(path)
}

// counted reports whether rules on the whole change see a file among its files. Only Go's marker hides
// one from them: projects have rules such as "change api_pb2.py along with api.proto".
func (f *file) counted(include []rules.Exempt) bool {
	return f.checked(include) || !f.goMarked && f.checked(append(slices.Clip(include), rules.Generated))
}

// listAttributes lists the lines of a .gitattributes by which the change declares files generated.
func (r *run) listAttributes(f *file) {
	if path.Base(f.Path) != generated.AttributesFile || r.change.All {
		return
	}
	content, _ := r.read(f) // What cannot be read leaves nothing out.
	for _, a := range generated.ParseAttributes(content) {
		if a.Generated && f.Wrote(a.Line) {
			r.result.Exemptions = append(r.result.Exemptions, Exemption{
				Kind: Generated, Path: f.Path, Line: a.Line, Reason: "marks " + cut(valid(a.Pattern), maxText) + " as generated",
			})
		}
	}
}

// isBinary is git's test.
func isBinary(content []byte) bool {
	return bytes.IndexByte(content[:min(len(content), 8000)], 0) >= 0
}

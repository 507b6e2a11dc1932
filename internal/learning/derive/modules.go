package derive

import (
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// OfferModules puts the project's own modules among the values to try, for a rule with the option "local".
// They are the path of its Go module, and its top-level packages of Python. tree may be nil.
func OfferModules(rule rules.Rule, tree *change.Change, values map[string][]json.RawMessage) {
	if rule.Options["local"] == nil || tree == nil {
		return
	}
	var modules []string
	for _, f := range tree.Files {
		if f.Path == "go.mod" {
			data, _ := fs.ReadFile(tree.Head, f.Path) // Without it there is no path to try.
			modules = append(modules, modfile.ModulePath(data))
		}
		if folder := strings.TrimPrefix(path.Dir(f.Path), "src/"); path.Base(f.Path) == "__init__.py" && !strings.ContainsAny(folder, "/.") {
			modules = append(modules, folder)
		}
	}
	if modules = slices.DeleteFunc(modules, func(module string) bool { return module == "" }); len(modules) > 0 {
		values["local"] = []json.RawMessage{rules.SetOption(nil, "local", modules)["local"]}
	}
}

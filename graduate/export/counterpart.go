package export

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A counterpart is the check of a linter that does the job of one of the catalogue's conventions.
type counterpart struct {
	linter  string
	setting string // of errorlint: what turns the check on
	text    string // tells the check's findings from the linter's others
}

// counterparts holds those that the tests compare with lore. The catalogue's hints name more, which are only alike.
var counterparts = map[string]counterpart{
	"wrap-errors": {"errorlint", "errorf", "non-wrapping format verb"},
	"errors-is":   {"errorlint", "comparison", "comparing with|switch on an error"},
	"errors-as":   {"errorlint", "asserts", "type assertion on error|type switch on error"},
	"no-init":     {linter: "gochecknoinits"},
}

var errNoLinter = errors.New("none of golangci-lint's own linters does that job")

// addCounterpart takes a convention of the catalogue that a linter has a check for, or else names the linters that come near.
func (g *golangci) addCounterpart(c rules.Convention) error {
	same, known := counterparts[c.ID]
	if !known || !hasCatalogueRule(c) {
		return nearLinters(c)
	}
	if same.setting != "" {
		settings := &g.config.Linters.Settings
		if settings.Errorlint == nil {
			settings.Errorlint = map[string]bool{"errorf": false, "comparison": false, "asserts": false}
		}
		settings.Errorlint[same.setting] = true
	}
	g.differences = append(g.differences, fmt.Sprintf("%s is left to %s, which may know more or fewer cases.", c.ID, same.linter))
	return g.config.enable(same.linter, same.text, c)
}

// hasCatalogueRule reports whether a convention finds what the catalogue's of that id does.
func hasCatalogueRule(c rules.Convention) bool {
	original, found := catalog.Get(c.ID)
	if !found || original.Rule == nil {
		return false
	}
	own := *c.Rule
	own.Fix, own.UnsafeFix = original.Rule.Fix, original.Rule.UnsafeFix
	return reflect.DeepEqual(own, *original.Rule)
}

func nearLinters(c rules.Convention) error {
	linters := catalog.Hints(c.ID).Linters
	if len(linters) == 0 {
		return errNoLinter
	}
	section := "linters"
	if slices.Contains([]string{"gofmt", "gofumpt", "goimports", "gci", "golines"}, linters[0]) {
		section = "formatters"
	}
	return fmt.Errorf("%s has a check of its own for this, which lore cannot set to find the same: turn it on with `%s: {enable: [%s]}`",
		strings.Join(linters, " or "), section, linters[0])
}

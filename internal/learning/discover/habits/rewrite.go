package habits

import (
	"cmp"
	"context"
	"fmt"
	"go/format"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/teach"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// withFix asks graduation's search how the cleanest edits of a migration rewrote a name, and reports
// whether they agree. The convention takes the rule and its fix only if that is as wide as the name.
func withFix(ctx context.Context, c rules.Convention, edits []edit) (rules.Convention, bool) {
	const shown = 6
	examples := examplesOf(edits, false)
	if len(examples) < fewestFiles {
		return c, false
	}
	// A summary that named the API would lead the search to the bare ban, so the edits speak alone.
	sought := rules.Convention{ID: "migration", Summary: "Keep to the newer form.", Paths: c.Paths, Examples: examples[:min(len(examples), shown)]}
	old, agree := edits[0].old, false
	for _, claim := range graduate.Derive(ctx, graduate.Claim{Convention: sought}) {
		rule := claim.Convention.Rule
		if len(rule.Fix) == 0 || len(rule.Pattern) != 1 {
			continue
		}
		agree = true
		if slices.Equal(english.Words(hole().ReplaceAllString(rule.Pattern[0], "")), english.Words(old.written())) {
			if old.language != lang.Go {
				rule.Pattern[0] = strings.Replace(rule.Pattern[0], old.written(), old.String(), 1) // It then matches under any alias.
			}
			c.Rule = rule
			break
		}
	}
	return c, agree
}

// examplesOf turns edits into before and after pairs, those that change least first. With
// eachName, it takes one for each name that was given up.
func examplesOf(edits []edit, eachName bool) []rules.Example {
	const most = 12
	noise := func(e edit) int {
		removed, added := codetext.Difference(codetext.Tokens(e.before), codetext.Tokens(e.after))
		return len(removed) + len(added)
	}
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(noise(a)-noise(b), len(a.before)-len(b.before)) })
	var examples []rules.Example
	shown := map[string]bool{}
	for _, e := range edits {
		key := e.before
		if eachName {
			key = e.old.String()
		}
		next := e.new
		if next.path == "" && e.old.language != lang.Go {
			next = e.old // The file kept its import.
		}
		bad, good := fileOf(e.file, e.before, e.old), fileOf(e.file, e.after, next)
		if shown[key] || len(examples) == most || bad == "" || good == "" {
			continue
		}
		shown[key] = true
		example := rules.Example{Bad: &rules.Sample{Snippet: bad}, Good: &rules.Sample{Snippet: good}}
		if e.old.language != lang.Go {
			example.Path = "example" + path.Ext(e.file)
		}
		examples = append(examples, example)
	}
	return examples
}

// fileOf puts a line into the least that makes it a file with the import that it needs, or returns "".
func fileOf(name, line string, u use) string {
	const longest = 200
	l := lang.Of(name)
	if len(line) > longest {
		return ""
	}
	if l == lang.Go {
		return goFileOf(line, u)
	}
	if _, err := l.Complete(lang.Fragment{Code: line}); err != nil {
		return ""
	}
	switch u.qualifier {
	case "":
		return line
	case u.path:
		return fmt.Sprintf("import %s\n%s", u.path, line)
	}
	return fmt.Sprintf("import %s as %s\n%s", u.path, u.qualifier, line)
}

func goFileOf(line string, u use) string {
	var imports string
	if u.path != "" && u.qualifier == source.PackageName(u.path) {
		imports = fmt.Sprintf("import %q\n\n", u.path)
	} else if u.path != "" {
		imports = fmt.Sprintf("import %s %q\n\n", u.qualifier, u.path)
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, frame := range []string{
		"func _() {\n%s\n}", "func _() {\n%s\n}\n}", "func _() {\n%s\n})\n}", "%s\n}", "type _ struct {\n%s\n}",
		"func _(\n%s\n) {}", "var _ = T{\n%s\n}", "var _ = T{\n%s\n},\n}",
	} {
		file, err := format.Source(fmt.Appendf(nil, "package p\n\n%s"+frame+"\n", imports, line))
		// In the wrong frame a line may parse too, as `log *Logger` does in a function, but is spaced anew.
		if err == nil && strings.Contains(squeeze(string(file)), squeeze(line)) {
			return string(file)
		}
	}
	return ""
}

// goImportRule bans Go packages, and with them the rest of a module that has been left.
func goImportRule(group []*decline, modules []string) *rules.Rule {
	replace, paths := map[string]string{}, []string{}
	for i, d := range group {
		// A finding names the replacement only if there is just one.
		if len(d.successors) == 1 {
			replace[d.path] = d.successors[0]
		}
		if whole := modules[i] + "/..."; modules[i] != "" && !slices.Contains(paths, whole) {
			paths = append(paths, whole)
		} else if modules[i] == "" && len(d.successors) > 1 {
			paths = append(paths, d.path)
		}
	}
	rule := &rules.Rule{Analyzer: "forbiddenimport"}
	if len(paths) > 0 {
		rule.Options = rules.SetOption(rule.Options, "imports", paths)
	}
	if len(replace) > 0 {
		rule.Options = rules.SetOption(rule.Options, "replace", replace)
	}
	return rule
}

// importRule bans modules of another language as a taught sentence does. Where every
// edit only put something before the module's name, as "node:" before "path", so does the fix.
func importRule(group []*decline, banned []string) *rules.Rule {
	condition, ok := teach.ImportCondition(members(group[0].language)[0], banned)
	if !ok {
		return nil
	}
	rule := &rules.Rule{Each: rules.EachLine, Forbid: condition}
	if prefix := group[0].prefix(); prefix != "" {
		quoted := make([]string, len(banned))
		for i, module := range banned {
			quoted[i] = regexp.QuoteMeta(module)
		}
		rule.Fix = rules.Strings{"substitute(line.text, `\\b((?:from|import|require)[ (]*[\"'])(" + strings.Join(quoted, "|") + ")([\"'/])`, \"${1}" + prefix + "${2}${3}\")"}
	}
	return rule
}

// prefix returns the scheme that a module's name was given, if that is all that happened to it.
func (d *decline) prefix() string {
	if d.name != "" || len(d.successors) != 1 {
		return ""
	}
	prefix, ok := strings.CutSuffix(d.successors[0], d.path)
	if !ok || !strings.HasSuffix(prefix, ":") {
		return ""
	}
	return prefix
}

// nameRule bans names. It has no fix: that the old lines were mended by a new name does not show that every line can be.
func nameRule(group []*decline) *rules.Rule {
	first := group[0]
	var names []string
	for _, d := range group {
		names = append(names, d.String())
	}
	switch first.language {
	case lang.Go:
		return &rules.Rule{Pattern: names, Imports: map[string]string{source.PackageName(first.path): first.path}}
	case lang.Java:
		return importRule(group, names)
	}
	return &rules.Rule{Pattern: names}
}

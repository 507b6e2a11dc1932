package checking_test

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

const manyFindings = 5000

// BenchmarkManyFindings runs each convention of the catalogue on a file that grows
// from half to all of 5,000 copies of its first bad example: in many declarations, and for Go also in one.
func BenchmarkManyFindings(b *testing.B) {
	for _, c := range catalog.All() {
		path, text, module := badFile(c)
		if path == "" {
			continue
		}
		c.Judge, c.Status = nil, rules.Active
		set, err := check.Compile([]rules.Convention{c})
		if err != nil {
			b.Fatal(err)
		}
		for _, inOne := range []bool{false, true} {
			if repeated(path, text, 1, inOne) == "" {
				continue
			}
			b.Run(fmt.Sprintf("%s/one=%v", c.ID, inOne), func(b *testing.B) {
				base, head := files{path: repeated(path, text, manyFindings/2, inOne)}, files{path: repeated(path, text, manyFindings, inOne)}
				if module != "" {
					base["go.mod"], head["go.mod"] = module, module
				}
				ch := change.Between(base, head)
				for b.Loop() {
					result, err := set.Run(b.Context(), ch, check.Options{Types: gotypes.New(gotypes.Options{Env: os.Environ()})})
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(len(result.Findings)), "findings")
				}
			})
		}
	}
}

// badFile returns the first bad example that is a single new file, of a rule that can find
// many things in one. If a go.mod stands beside the file, module is its text.
func badFile(c rules.Convention) (path, text, module string) {
	if c.Rule == nil || c.Rule.Kind() == rules.ExprRule && c.Rule.Scope() != rules.EachLine {
		return "", "", ""
	}
	for _, example := range c.Examples {
		if example.Bad == nil {
			continue
		}
		ch, err := check.SampleChange(c, *example.Bad, example.Path)
		if err != nil {
			continue
		}
		changed := ch.Files
		if len(changed) == 2 {
			changed = slices.DeleteFunc(changed, func(f change.File) bool { return f.Path == "go.mod" })
		}
		if len(changed) == 1 {
			content, _ := fs.ReadFile(ch.Head, changed[0].Path)
			if len(ch.Files) == 2 {
				goMod, _ := fs.ReadFile(ch.Head, "go.mod")
				module = string(goMod)
			}
			return changed[0].Path, string(content), module
		}
	}
	return "", "", ""
}

// repeated copies a file's code n times. In Go each copy has names of its own or,
// with inOne, is a block in the last function; it returns "" if there is none.
func repeated(path, text string, n int, inOne bool) string {
	parsed, err := lang.Parse(path, []byte(text))
	if err != nil || parsed.Language != lang.Go || len(parsed.Declarations) == 0 {
		if inOne {
			return ""
		}
		return strings.Repeat(strings.TrimSuffix(text, "\n")+"\n", n)
	}
	if last := parsed.Declarations[len(parsed.Declarations)-1]; inOne {
		if !last.Function || last.Body == last.End {
			return ""
		}
		return text[:last.Body] + " {\n" + strings.Repeat(text[last.Body:last.End]+"\n", n) + "}\n"
	}
	var names []string
	for _, d := range parsed.Declarations {
		names = append(names, strings.Split(d.Name, ".")[0])
	}
	start := parsed.Declarations[0].Doc
	template := regexp.MustCompile(`\b(`+strings.Join(names, "|")+`)\b`).ReplaceAllString(text[start:], "${1}\x00")
	var out strings.Builder
	out.WriteString(text)
	for i := range n - 1 {
		out.WriteString("\n" + strings.ReplaceAll(template, "\x00", fmt.Sprint("X", i)))
	}
	return out.String()
}

package export

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/rules"
)

//go:embed script module
var templates embed.FS

func template(name string) string {
	data, _ := templates.ReadFile(name) // The names are constants, and the tests run every target.
	return string(data)
}

// A script is the one JavaScript program behind Danger, the hook and both jobs. Only its last part differs.
type script struct {
	target  Target
	exclude []string
	entries []string

	differences []string
}

// requestFacts exist only where there is a merge request.
var requestFacts = []string{"title", "draft", "description", "labels", "author", "source_branch", "target_branch"}

// onlyInLore lists what expressions can use and no export can.
var onlyInLore = []string{"line.code", "line.comment", "file.mode", "read", "fromYAML", "fromTOML", "staleCitations"}

// firstRead returns the first of some names that a condition reads, or "".
func firstRead(condition *cond.Program, names []string) string {
	if condition == nil {
		return ""
	}
	if i := slices.IndexFunc(names, condition.Reads); i >= 0 {
		return names[i]
	}
	return ""
}

func (s *script) add(c rules.Convention) error {
	r := c.Rule
	if r.Kind() != rules.ExprRule {
		return errors.New("it needs the code's syntax, and this target runs expr rules")
	}
	scope := map[rules.Scope]cond.Scope{rules.EachCommit: cond.OnCommit, rules.EachFile: cond.OnFile, rules.EachLine: cond.OnLine}[r.Scope()]
	var tests strings.Builder
	var reads []string
	for _, part := range [][2]string{{"when", r.When}, {"require", r.Require}, {"forbid", r.Forbid}} {
		key, source := part[0], part[1]
		if source == "" {
			continue
		}
		program, err := cond.Compile(cond.Spec{Source: source, Scope: scope, Options: r.Options})
		if err != nil {
			return err
		}
		if name := firstRead(program, append([]string{"capture", "captureAll", "substitute"}, onlyInLore...)); name != "" {
			return fmt.Errorf("it uses %s, which the exported script does not have", name)
		}
		code, err := jsFunction(program.Tree())
		if err != nil {
			return err
		}
		fmt.Fprintf(&tests, "%s    %s: %s,\n", comment("    //", source), key, code)
		for _, name := range append([]string{"year", "commits", "file.content", "file.status", "file.path", "file.old_path", "files"}, requestFacts...) {
			if (program.Reads(name) || name == "commits" && scope == cond.OnCommit) && !slices.Contains(reads, name) {
				reads = append(reads, name)
			}
		}
	}
	if err := s.reaches(r.Scope(), reads); err != nil {
		return err
	}
	if len(r.Fix) > 0 {
		s.differences = append(s.differences, c.ID+" is reported without its fix.")
	}
	if r.At != "" {
		s.differences = append(s.differences, c.ID+` names the file, and not the line that its "at" gives.`)
	}
	s.entries = append(s.entries, comment("  //", story(c)...)+"  {\n"+properties(c, reads)+tests.String()+"  },\n")
	return nil
}

// reaches says why the script's host cannot give a rule what it reads.
func (s *script) reaches(scope rules.Scope, reads []string) error {
	i := slices.IndexFunc(reads, func(name string) bool { return slices.Contains(requestFacts, name) })
	switch {
	case s.target == PreReceive && i >= 0:
		return fmt.Errorf("it reads %s, and a push is not a merge request", reads[i])
	case s.target == PreReceive && scope == rules.EachChange:
		return errors.New("it is about a merge request as a whole, and a push may be only a part of one")
	case s.target == GitLabCI && slices.Contains(reads, "author"):
		return errors.New("it reads author, and no variable of GitLab's names a merge request's")
	}
	return nil
}

func properties(c rules.Convention, reads []string) string {
	var out strings.Builder
	one := func(key, value string) {
		if value != "" {
			fmt.Fprintf(&out, "    %s: %s,\n", key, jsString(oneLine(value)))
		}
	}
	many := func(key string, values []string) {
		if len(values) > 0 {
			fmt.Fprintf(&out, "    %s: [%s],\n", key, quoteAll(values, jsString))
		}
	}
	one("id", c.ID)
	one("level", string(level(c)))
	one("summary", c.Summary)
	one("why", c.Why)
	one("advice", c.Advice)
	many("links", links(c))
	many("paths", c.Paths)
	many("exclude", c.Exclude)
	many("include", included(c))
	if !c.Ignorable() {
		out.WriteString("    allowIgnore: false,\n")
	}
	one("each", string(c.Rule.Scope()))
	many("reads", reads)
	return out.String()
}

func (s *script) program() string {
	parts := []string{
		"\"use strict\";\n",
		"const conventions = [\n" + strings.Join(s.entries, "\n") + "];\n",
		"// The files that no convention looks at.\nconst excluded = [" + quoteAll(s.exclude, jsString) + "];\n",
	}
	for _, name := range []string{"text", "values", "change", "exempt", "check", string(s.target)} {
		parts = append(parts, template("script/"+name+".js"))
	}
	return strings.Join(parts, "\n")
}

func (s *script) result() (*Result, error) {
	program := s.program()
	if strings.Contains(program, "${{") || strings.Contains(program, "$[[") {
		return nil, errors.New("the script holds text that a CI service would expand")
	}
	return map[Target]func(string, []string) *Result{
		Danger: dangerFiles, PreReceive: hookFiles, GitLabCI: gitLabFiles, GitHubActions: gitHubFiles,
	}[s.target](program, s.differences), nil
}

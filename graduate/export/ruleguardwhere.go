package export

import (
	"cmp"
	"errors"
	"fmt"
	"go/types"
	"regexp"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// condition returns a filter for ruleguard's Where that can stand beside && and after !.
func (g *guardGroup) condition(c *condition) (string, error) {
	if c.parts != nil {
		first, err := g.condition(c.parts[0])
		if c.op == "not" {
			return "!(" + first + ")", err
		}
		second, secondErr := g.condition(c.parts[1])
		return "(" + first + map[string]string{"and": " && ", "or": " || "}[c.op] + second + ")", cmp.Or(err, secondErr)
	}
	hole := fmt.Sprintf("m[%q]", guardName(c.subject))
	anyOf := func(format string, convert func(string) string) (string, error) {
		var tests []string
		for _, value := range c.values {
			tests = append(tests, hole+fmt.Sprintf(format, convert(value)))
		}
		if len(tests) == 1 {
			return tests[0], nil
		}
		return "(" + strings.Join(tests, " || ") + ")", nil
	}
	switch {
	case c.subject == "fn":
		return "", errors.New("its condition reads the enclosing function, which ruleguard does not know")
	case c.field == "text" && c.op == "in":
		return anyOf(".Text == %s", goString)
	case c.field == "text":
		return fmt.Sprintf("%s.Text.Matches(%s)", hole, goString(c.regexp)), nil
	case c.field == "kind" && c.op == "in":
		return anyOf(".Node.Is(%s)", goString)
	case c.field == "value" && c.regexp == "":
		return fmt.Sprintf("(%s.Text.Matches(`^[-+]?[0-9]\\w*$`) && %[1]s.Value.Int() %s %s)", hole, c.op, c.values[0]), nil
	case c.field == "value":
		spelled, err := literalRegexp(c.regexp, goQuotes)
		return fmt.Sprintf(`(%s.Node.Is("BasicLit") && %[1]s.Text.Matches(%s))`, hole, goString(spelled)), err
	case c.field == "type" && c.op == "in":
		return anyOf(".Type.Is(%q)", g.typePattern)
	case c.op == "implements":
		if name := g.interfaceName(c.values[0]); name != "" {
			return fmt.Sprintf("%s.Type.Implements(%q)", hole, name), nil
		}
	}
	return "", c.unsupported()
}

// typePattern turns *net/http.Request into *http.Request, and imports the package.
func (g *guardGroup) typePattern(typ string) string {
	return regexp.MustCompile(`\w[\w./~-]*\.\w+`).ReplaceAllStringFunc(typ, func(name string) string {
		dot := strings.LastIndexByte(name, '.')
		return g.importAs(name[:dot], source.PackageName(name[:dot])) + name[dot:]
	})
}

// interfaceName gives an interface its whole import path. It returns "" for one of the checked package.
func (g *guardGroup) interfaceName(name string) string {
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		if types.Universe.Lookup(name) == nil {
			return ""
		}
		return name
	}
	path := cmp.Or(g.rule.Imports[name[:dot]], name[:dot])
	for _, standard := range source.StandardPaths(path) {
		if source.StandardExports(standard, name[dot+1:]) {
			path = standard
		}
	}
	return path + name[dot:]
}

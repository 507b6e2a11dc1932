//go:build realtools

package export

import (
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// A mender makes an example compile, since go vet and golangci-lint look at
// nothing that does not. It only adds: declarations, results, and uses of variables.
type mender struct {
	fset    *token.FileSet
	imports types.Importer
}

func newMender() *mender {
	fset := token.NewFileSet()
	// The importer's own search fails in a test that was built with -trimpath.
	lookup := func(path string) (io.ReadCloser, error) {
		name, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(name)))
	}
	return &mender{fset, importer.ForCompiler(fset, "gc", lookup)}
}

// mend tries additions depth first. It returns false if none of them will do.
func (m *mender) mend(code string) (string, bool) {
	budget := 3000
	var search func(code string, depth int) (string, bool)
	search = func(code string, depth int) (string, bool) {
		file, problem := m.firstProblem(code)
		if problem == nil || depth == 0 || file == nil {
			return code, problem == nil && file != nil
		}
		for _, next := range m.additions(code, file, problem) {
			if budget--; budget < 0 {
				break
			}
			if mended, ok := search(next, depth-1); ok {
				return mended, true
			}
		}
		return code, false
	}
	return search(code, 12)
}

var undefined = regexp.MustCompile(`^undefined: (\w+)$`)

// firstProblem puts what an addition got wrong first, and what an addition can mend last.
func (m *mender) firstProblem(code string) (*ast.File, *types.Error) {
	file, err := parser.ParseFile(m.fset, "", code, 0)
	if err != nil {
		return nil, nil
	}
	var problems []types.Error
	config := types.Config{Importer: m.imports, Error: func(err error) {
		problem, _ := errors.AsType[types.Error](err)
		problems = append(problems, problem)
	}}
	if _, err := config.Check("example", m.fset, []*ast.File{file}, nil); err == nil {
		return file, nil
	}
	rank := func(e types.Error) int {
		return slices.IndexFunc([]string{"too many return", "undefined: ", "declared and not used", "missing return"}, func(start string) bool { return strings.HasPrefix(e.Msg, start) })
	}
	first := slices.MinFunc(problems, func(a, b types.Error) int { return rank(a) - rank(b) })
	return file, &first
}

func (m *mender) additions(code string, file *ast.File, problem *types.Error) []string {
	var next []string
	atBlockEnd := func(text string) {
		var end token.Pos
		for node := range ast.Preorder(file) {
			if block, ok := node.(*ast.BlockStmt); ok && block.Pos() <= problem.Pos && problem.Pos < block.End() {
				end = block.Rbrace
			}
		}
		if at := int(end - file.FileStart); end.IsValid() {
			next = append(next, code[:at]+"\n"+text+"\n"+code[at:])
		}
	}
	if name, ok := strings.CutPrefix(problem.Msg, "declared and not used: "); ok {
		atBlockEnd("_ = " + name)
	}
	if problem.Msg == "missing return" {
		atBlockEnd("panic(0)")
	}
	if strings.HasPrefix(problem.Msg, "too many return") && strings.Contains(code, "func _() {") {
		for _, results := range []string{"any", "(any, any)"} {
			next = append(next, strings.Replace(code, "func _() {", "func _() "+results+" {", 1))
		}
	}
	found := undefined.FindStringSubmatch(problem.Msg)
	if found == nil {
		return next
	}
	var members []string
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok && !slices.Contains(members, selector.Sel.Name) {
			members = append(members, selector.Sel.Name)
		}
	}
	closer := "interface{ Close() error }"
	for _, typ := range []string{
		"string", "int", "error", "bool", "[]string", "[]int", "int64", "float64", "[]struct{ Name string }", "func(...any)", "func(...any) error", "func(...any) string",
		"func(...any) (" + closer + ", error)", "func(...any) " + closer, "func(...any) bool", "func(...any) (any, any)",
		"chan int", "interface{ Write([]byte) (int, error) }", "func(string) User", "time.Time", "func() time.Time",
	} {
		code := code
		if strings.Contains(typ, "time.") && !strings.Contains(code, `"time"`) {
			code = strings.Replace(code, "package example", `package example; import "time"`, 1)
		}
		next = append(next, fmt.Sprintf("%s\nvar %s %s\n", code, found[1], typ))
		for _, keyword := range []string{"var", "type"} {
			next = append(next, fmt.Sprintf("%s\n%s %s struct{ %s %s }\n", code, keyword, found[1], strings.Join(append(members, "_"), ", "), typ))
		}
	}
	return append(next, fmt.Sprintf("%s\ntype %s struct{}\n", code, found[1]))
}

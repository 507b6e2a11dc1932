package checking_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules/catalog"
)

const fixablePrelude = `package p

import (
	"errors"
	"fmt"
	"io/ioutil"
	"os"
	"sort"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

var _, _, _, _, _, _, _, _, _ = errors.New, fmt.Sprint, ioutil.ReadAll, os.Open, sort.Ints, strings.Cut, atomic.AddInt64, testing.Short, time.Now
`

// Each statement breaks a convention that has a fix, or sets a trap for one. %s is a place for another.
var fixableStatements = []string{
	"if ok {\nif n > 1 {\n%s\n}\n}",
	"if on {\nif ok {\n%s\n}\n}",
	"if ok {\nif ok {\n%s\n}\n}",
	"if n > 2 {\nreturn\n} else {\n%s\n}",
	"if ok {\nprintln()\n} else {\nif n > 3 {\n%s\n}\n}",
	"for i := 0; i < len(xs); i++ {\n_ = i\n%s\n}",
	"for i := len(xs) - 1; i >= 0; i-- {\n_ = xs[i]\n%s\n}",
	"for _, s := range strings.Split(\"a b\", \" \") {\n_ = s\n%s\n}",
	"{\nany, io, slices := 1, 2, 3\n_ = any + io + slices\n%s\n}",
	"{\nmin := n\nif min > 3 {\nmin = 3\n}\n_ = min\n%s\n}",
	"if err == os.ErrExist {\n%s\n}",
	"err = errors.New(fmt.Sprintf(\"no %%d\", n))\n%s",
	"_, err = ioutil.ReadAll(nil)\n%s",
	"_ = time.Now().Sub(time.Time{})\n%s",
	"_ = []interface{}{os.SEEK_SET}\n%s",
	"sort.Slice(xs, func(i, j int) bool { return xs[i] < xs[j] })\n%s",
	"atomic.AddInt64(&c.n, 1)\n%s",
	"_ = counter{n: 0}\n%s",
	"_ = n   //no space \n%s",
}

// fixablePackage writes a package whose test, and a file behind a build tag, may rely on what a fix would change.
func fixablePackage(random *rand.Rand, dir string, tree files) {
	code := fixablePrelude + "\ntype flag bool\n\ntype counter struct{ n int64 }\n"
	for i := range 3 {
		body := ""
		for range 5 {
			body = fmt.Sprintf(fixableStatements[random.IntN(len(fixableStatements))], body)
		}
		code += fmt.Sprintf("\n// run%d runs\nfunc Run%[1]d(ok bool, on flag, n int, xs []int, c *counter) (err error) {\n%s\nreturn\n}\n", i, body)
	}
	tree[dir+"/p.go"] = code
	reader := "package p\n\nfunc read(c *counter) int64 { return c.n }\n"
	switch random.IntN(4) {
	case 0:
		tree[dir+"/p_test.go"] = reader
	case 1:
		tree[dir+"/slow.go"] = "//go:build slow\n\n" + reader
	case 2:
		tree[dir+"/p_test.go"] = fixablePrelude + "\nfunc expect(t *testing.T, ok bool) {\nif !ok {\nt.Fatal()\n}\n}\n"
	}
}

func TestEveryFixOfTheCatalogueLeavesCodeThatCompiles(t *testing.T) {
	r, random := gittest.New(t), rand.New(rand.NewPCG(1, 2))
	tree := files{"go.mod": "module example.com/m\n\ngo 1.24\n"}
	for i := range 16 {
		fixablePackage(random, fmt.Sprint("p", i), tree)
	}
	r.Write(tree)
	project, err := checking.Open(t.Context(), r.Dir, "")
	if err != nil {
		t.Fatal(err)
	}
	defer project.Close()
	for _, c := range catalog.All() {
		if _, err := project.Save(c); err != nil {
			t.Fatal(err)
		}
	}
	services := checking.Services{Types: gotypes.New(gotypes.Options{Env: os.Environ()})}
	before, fixes, err := project.PlanFixes(t.Context(), checking.Request{All: true}, services, true)
	if err != nil {
		t.Fatal(err)
	}
	if err := fixes.Write(r.Dir); err != nil {
		t.Fatal(err)
	}
	// go test would run this check of vet's, and the compiler the rest.
	vet := exec.CommandContext(t.Context(), "go", "vet", "-tags=slow", "-bools", "./...")
	vet.Dir = r.Dir
	if out, err := vet.CombinedOutput(); err != nil {
		t.Errorf("go vet: %v\n%s", err, out)
	}

	count := func(findings []check.Finding, id string) int {
		return len(slices.DeleteFunc(slices.Clone(findings), func(f check.Finding) bool { return f.Convention != id }))
	}
	for _, id := range []string{"join-nested-ifs", "no-else-after-return", "modern-go", "errors-is", "use-errorf", "no-ioutil", "use-time-since", "use-any", "gofmt"} {
		if was, is := count(before.Result.Findings, id), count(fixes.Result.Findings, id); is >= was {
			t.Errorf("%s: %d findings before the fixes, and %d after", id, was, is)
		}
	}
	if notes := strings.Join(fixes.Notes, "\n"); !strings.Contains(notes, "would break the build") {
		t.Errorf("no trap was sprung; the notes are %q", notes)
	}
}

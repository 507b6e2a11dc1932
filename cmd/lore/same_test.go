package main

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/lore/lore/internal/platform/git/gittest"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, resave := range map[string]func(name, text string) string{
		"BOM and CRLF": func(_, text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"blank lines":  func(_, text string) string { return "\n" + strings.ReplaceAll(text, "\n", " \n\n") },
		"letter case": func(_, text string) string {
			return strings.NewReplacer(`"mechanical"`, `"Mechanical"`, `"convention":"no-todo"`, `"Convention":"No-Todo"`).Replace(text)
		},
		"UTF-16": func(_, text string) string {
			data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text))) // The type is of a fixed size.
			return string(data)
		},
	} {
		t.Run(name, func(t *testing.T) { wantFrozenResult(t, frozenChange(t, resave)) })
	}
}

// Files are checked in parallel and conventions pass through maps; neither may show in a report.
func TestSameChangeGivesSameBytes(t *testing.T) {
	statements := []string{
		"ioutil.ReadAll(r)", "fmt.Println(r)", "fmt.Print(1); fmt.Print(1)", "_ = r // XXX", "_ = r",
		"fmt.Print(2) // lore:ignore no-print a trace", "_ = r // lore:ignore no-xxx,no-print unused",
	}
	for seed := range uint64(4) {
		random, files := rand.New(rand.NewPCG(seed, 0)), map[string]string{}
		for range 20 {
			code := "package p\n\nimport (\n\t\"fmt\"\n\t\"io/ioutil\"\n)\n\nfunc f() {\n"
			for range random.IntN(6) {
				code += "\t" + statements[random.IntN(len(statements))] + "\n"
			}
			// One file in ten does not parse, and some lack their last newline.
			code += strings.Repeat("}\n", min(random.IntN(10), 1))
			files[fmt.Sprintf("d%d/f%d.%s", random.IntN(3), random.IntN(50), []string{"go", "go", "txt"}[random.IntN(3)])] = code[:len(code)-random.IntN(2)]
		}
		reports := func() (all string) {
			repo := gittest.New(t)
			repo.Commit("Start", frozenTree(t, "base"))
			repo.Commit("Change", files)
			for _, format := range []string{"text", "json", "sarif", "codequality", "junit", "github", "markdown"} {
				out, code := runLore(t, repo.Dir, "check", "--base", "HEAD^", "--format", format)
				if code != int(exitViolated) {
					t.Fatalf("seed %d, %s: exit %d\n%s", seed, format, code, out)
				}
				all += out
			}
			return all
		}
		if first, second := reports(), reports(); first != second {
			t.Errorf("seed %d gave\n%s\nand then\n%s", seed, first, second)
		}
	}
}

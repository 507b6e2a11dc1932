//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

func TestPatternsCompile(t *testing.T) {
	sets, err := readPatterns()
	if err != nil || len(sets) == 0 {
		t.Fatal(sets, err)
	}
	for language, set := range sets {
		dir := t.TempDir()
		if err := set.write(dir, language, len(set.Patterns)); err != nil {
			t.Fatal(err)
		}
		book, err := rules.Load(os.DirFS(filepath.Join(dir, "patterns")), language)
		if err == nil {
			_, err = check.Compile(book.Conventions)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func TestRulesCompile(t *testing.T) {
	dir := t.TempDir()
	if err := writeRules(dir); err != nil {
		t.Fatal(err)
	}
	for set, want := range map[string]int{"metadata": 5, "patterns": 10, "typed": 4, "many": 200, "mixed": 14} {
		book, err := rules.Load(os.DirFS(filepath.Join(dir, set)), set)
		if err == nil {
			_, err = check.Compile(book.Conventions)
		}
		if err != nil || len(book.Conventions) != want {
			t.Errorf("%s has %d conventions, want %d; error %v", set, len(book.Conventions), want, err)
		}
	}
}

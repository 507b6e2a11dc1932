package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/rules"
)

// released holds what the last release promised. When a test on it fails, mend lore and not the files.
const released = "../../testdata/released"

func TestReleasedAPI(t *testing.T) {
	names, err := filepath.Glob(released + "/api/*")
	if err != nil || len(names) == 0 {
		t.Fatalf("no pinned packages: %v", err)
	}
	pinned, paths := map[string]*types.Package{}, []string{}
	for _, name := range names {
		pkg := readAPI(t, name)
		pinned[pkg.Path()] = pkg
		paths = append(paths, pkg.Path())
	}
	current, err := packages.Load(&packages.Config{Context: t.Context(), Mode: packages.NeedName | packages.NeedFiles | packages.NeedTypes}, paths...)
	if err != nil || len(current) != len(paths) {
		t.Fatalf("loaded %d of %d packages: %v", len(current), len(paths), err)
	}
	for _, pkg := range current {
		if len(pkg.Errors) > 0 {
			t.Errorf("%s does not load: %v", pkg.ID, pkg.Errors)
			continue
		}
		for _, name := range pkg.GoFiles {
			_, _ = os.Stat(name) // So that go test does not reuse a cached pass after the file changes.
		}
		for _, c := range apidiff.Changes(pinned[pkg.PkgPath], pkg.Types).Changes {
			if !c.Compatible {
				t.Errorf("%s: %s", pkg.PkgPath, c.Message)
			}
		}
	}
}

// readAPI reads what `apidiff -w` writes: a line with the package's path, then its export data.
func readAPI(t *testing.T, name string) *types.Package {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	path, exported, _ := bytes.Cut(data, []byte("\n"))
	pkg, err := gcexportdata.Read(bufio.NewReader(bytes.NewReader(exported)), token.NewFileSet(), map[string]*types.Package{}, string(path))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return pkg
}

func TestReleasedCommands(t *testing.T) {
	current := commandsAndFlags((&app{getenv: func(string) string { return "" }}).rootCommand())
	for _, line := range releasedLines(t, "commands.txt") {
		if !slices.Contains(current, line) {
			t.Errorf("lost or changed: %s", line)
		}
	}
}

// commandsAndFlags lists a command and those below it, with each flag's type, default and short name.
func commandsAndFlags(cmd *cobra.Command) []string {
	lines := []string{cmd.CommandPath()}
	for _, alias := range cmd.Aliases {
		lines = append(lines, cmd.CommandPath()+" alias "+alias)
	}
	cmd.InitDefaultVersionFlag()
	describe := func(f *pflag.Flag) {
		flag := fmt.Sprintf("%s --%s %s", cmd.CommandPath(), f.Name, f.Value.Type())
		lines = append(lines, fmt.Sprintf("%s default %q", flag, f.DefValue))
		if f.Shorthand != "" {
			lines = append(lines, flag+" short -"+f.Shorthand)
		}
	}
	cmd.LocalFlags().VisitAll(describe)
	cmd.InheritedFlags().VisitAll(describe)
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandsAndFlags(sub)...)
	}
	return lines
}

// A pinnedFindings is a convention, a change that breaks it, and the fingerprints that the release gave.
type pinnedFindings struct {
	Convention   rules.Convention `json:"convention"`
	Change       rules.Sample     `json:"change"`
	Judged       []check.Finding  `json:"judged,omitempty"` // what a model reports
	Fingerprints []string         `json:"fingerprints"`
}

func TestReleasedFingerprints(t *testing.T) {
	loader := gotypes.New(gotypes.Options{Env: os.Environ()})
	for i, line := range releasedLines(t, "fingerprints.jsonl") {
		var pin pinnedFindings
		if err := json.Unmarshal([]byte(line), &pin); err != nil || len(pin.Fingerprints) == 0 {
			t.Fatalf("line %d pins nothing: %v", i+1, err)
		}
		got := pin.run(t, loader)
		for _, want := range pin.Fingerprints {
			if !slices.Contains(got, want) {
				t.Errorf("line %d, %s: a dismissal of %s no longer applies; the findings are now %q", i+1, pin.Convention.ID, want, got)
			}
		}
	}
}

func (p pinnedFindings) run(t *testing.T, loader check.Types) (fingerprints []string) {
	set, err := check.Compile([]rules.Convention{p.Convention})
	if err != nil {
		t.Fatal(err)
	}
	ch, err := check.SampleChange(p.Convention, p.Change, "")
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), ch, check.Options{Types: loader, Judge: p})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range result.Findings {
		fingerprints = append(fingerprints, f.Fingerprint)
	}
	return fingerprints
}

// Judge stands for a model that confirms every candidate and adds the pinned findings.
func (p pinnedFindings) Judge(_ context.Context, _ *change.Change, cases []check.Case) (check.Ruling, error) {
	return check.Ruling{Findings: slices.Concat(cases[0].Candidates, p.Judged)}, nil
}

func releasedLines(t *testing.T, name string) []string {
	data, err := os.ReadFile(filepath.Join(released, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

package main

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

// Every command waits for what packages do as they start. What they allocate
// is a measure of that which is the same on any machine.
func TestStartUp(t *testing.T) {
	const (
		module = "github.com/lore/lore/"
		budget = 256 << 10
	)
	cmd := exec.CommandContext(t.Context(), "lore", "--version") // TestMain has put this binary on the path.
	cmd.Env = append(cmd.Environ(), "GODEBUG=inittrace=1")
	trace, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, trace)
	}
	total, own := 0, ""
	for line := range strings.Lines(string(trace)) {
		var name, at, took string
		var size int
		_, err := fmt.Sscanf(line, "init %s %s ms, %s ms clock, %d bytes", &name, &at, &took, &size)
		// Here cmd/lore has its tests, and the fakes that they use.
		if err == nil && strings.HasPrefix(name, module) && name != module+"cmd/lore" && !strings.HasSuffix(name, "forgetest") && !strings.HasSuffix(name, "llmtest") {
			total, own = total+size, own+line
		}
	}
	if total == 0 || total > budget {
		t.Errorf("lore's packages allocate %d bytes as they start; want 1 to %d. Use lazy.Regexp or sync.OnceValue.\n%s", total, budget, own)
	}
}

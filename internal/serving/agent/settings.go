// Package agent connects lore to Claude Code: the settings that start the MCP
// server and the check, and the hook's protocol.
//
// The formats are those of https://docs.claude.com/en/docs/claude-code/hooks and of the page on MCP beside it.
package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/lazy"
)

// Guide is the file that holds the block of conventions.
const Guide = "AGENTS.md"

const (
	servers  = ".mcp.json"
	settings = ".claude/settings.json"

	server  = `{"command": "lore", "args": ["mcp"]}`
	hook    = `{"hooks": [{"type": "command", "command": "lore check --stop-hook"}]}`
	imports = "@" + Guide
)

// An Edit is the new content of one file of the project.
type Edit struct {
	Path, Purpose string
	Content       []byte
}

// Plan returns the edits that set Claude Code up under a root, or none if it is.
// It writes nothing, so that one file which cannot be merged leaves all as they were.
func Plan(root string) ([]Edit, error) {
	var edits []Edit
	for _, step := range []struct {
		path, purpose string
		merge         func(old []byte) ([]byte, error)
	}{
		{servers, "the MCP server", withServer},
		{settings, "the hook that checks before the agent stops", withHook},
		{"CLAUDE.md", "an import of " + Guide, withImport},
	} {
		name, err := disk.Join(root, step.path)
		if err != nil && step.path == "CLAUDE.md" {
			continue // It is a link, as a rule to AGENTS.md.
		}
		if err != nil {
			return nil, err
		}
		old, err := os.ReadFile(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if bytes.IndexByte(old, 0) >= 0 {
			return nil, fmt.Errorf("%s is UTF-16 or not text; save it as UTF-8 and run this again", step.path)
		}
		merged, err := step.merge(old)
		if err != nil {
			return nil, fmt.Errorf("%s: %w; mend it and run this again", step.path, err)
		}
		if !bytes.Equal(old, merged) && (step.path != "CLAUDE.md" || !isLink(root, Guide)) {
			edits = append(edits, Edit{step.path, step.purpose, merged})
		}
	}
	return edits, nil
}

// Obstacles says what would keep the set-up from working, for this person or for the others.
func Obstacles(ctx context.Context, repo *git.Repo, root string) []string {
	var list []string
	for _, name := range []string{settings, ".claude/settings.local.json"} {
		content, _ := fs.ReadFile(os.DirFS(root), name) // One that is missing turns nothing off.
		if gjson.GetBytes(content, "disableAllHooks").Bool() {
			list = append(list, name+" has disableAllHooks, so the check will not run until you remove that.")
		}
	}
	if repo != nil {
		ignored, _ := repo.Output(ctx, "check-ignore", servers, settings, "CLAUDE.md", Guide) // It fails if none is.
		for name := range strings.FieldsSeq(string(ignored)) {
			list = append(list, "git ignores "+name+", so others get it only after `git add --force "+name+"`.")
		}
	}
	return list
}

// isLink reports whether a file is a link. An AGENTS.md that leads to CLAUDE.md needs no import.
func isLink(root, name string) bool {
	_, err := disk.Join(root, name)
	return err != nil
}

func withServer(old []byte) ([]byte, error) {
	if gjson.GetBytes(old, "mcpServers.lore").Exists() {
		return old, nil
	}
	return set(old, "mcpServers.lore", server, func(file gjson.Result) bool { return absentOrObject(file.Get("mcpServers")) })
}

func withHook(old []byte) ([]byte, error) {
	commands := gjson.GetBytes(old, "hooks.Stop.#.hooks.#.command|@flatten").Array()
	if slices.ContainsFunc(commands, func(c gjson.Result) bool { return strings.Contains(c.Str, "--stop-hook") }) {
		return old, nil
	}
	return set(old, "hooks.Stop.-1", hook, func(file gjson.Result) bool {
		stop := file.Get("hooks.Stop")
		return absentOrObject(file.Get("hooks")) && (!stop.Exists() || stop.IsArray())
	})
}

func absentOrObject(value gjson.Result) bool { return !value.Exists() || value.IsObject() }

var firstIndent = lazy.Regexp(`\n([ \t]+)`)

// set puts a value into a JSON object, and keeps the order of its keys, its indent and its line ends.
func set(old []byte, path, value string, shaped func(gjson.Result) bool) ([]byte, error) {
	file := bytes.TrimSpace(bytes.TrimPrefix(old, []byte("\ufeff")))
	if len(file) == 0 {
		file = []byte("{}")
	}
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(file, &keys); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			end := bytes.Index(old, file) + int(syntax.Offset)
			err = fmt.Errorf("line %d: %w", 1+bytes.Count(old[:end-1], []byte("\n")), err)
		}
		return nil, fmt.Errorf("not a JSON object: %w", err)
	}
	if !shaped(gjson.ParseBytes(file)) {
		key, _, _ := strings.Cut(path, ".")
		return nil, fmt.Errorf("%q does not have the shape that Claude Code reads", key)
	}
	merged, err := sjson.SetRawBytes(file, path, []byte(value))
	if err != nil {
		return nil, err
	}
	indent := "  "
	if found := firstIndent().FindSubmatch(file); found != nil {
		indent = string(found[1])
	}
	var out bytes.Buffer
	err = json.Indent(&out, merged, "", indent)
	return lineEndsOf(old, out.String()+"\n"), err
}

// hasImport leaves out a mention in backticks, which Claude Code does not follow.
var hasImport = lazy.Regexp(`(?:^\x{feff}?|\s)@(?:\./)?AGENTS\.md`)

// withImport is needed because Claude Code reads CLAUDE.md, and other agents AGENTS.md.
func withImport(old []byte) ([]byte, error) {
	switch {
	case hasImport().Match(old):
		return old, nil
	case len(old) == 0:
		return []byte(imports + "\n"), nil
	}
	return slices.Concat(old, lineEndsOf(old, "\n"+imports+"\n")), nil
}

func lineEndsOf(old []byte, text string) []byte {
	if bytes.Contains(old, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return []byte(text)
}

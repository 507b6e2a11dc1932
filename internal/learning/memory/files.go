package memory

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/rules"
)

const (
	version        = 1
	dismissalsFile = "dismissals.jsonl"
	eventsFile     = "record.jsonl"
	maxFileSize    = 16 << 20
)

// Load reads the memory in a .lore folder, which is called label in messages.
// Lines that a merge has doubled count once.
func Load(folder fs.FS, label string) (*Memory, rules.Problems) {
	dismissals, problems := read(folder, label, dismissalsFile, func(d Dismissal) [3]string { return [3]string{d.Convention, d.Key, d.Fingerprint} })
	events, more := read(folder, label, eventsFile, func(e Event) [3]string { return [3]string{e.Convention, e.Key} })
	// Ids and fixed words are lower case, and one typed otherwise would silently match nothing.
	for i := range dismissals {
		d := &dismissals[i]
		d.Convention, d.Tier, d.Fingerprint = fold(d.Convention), fold(d.Tier), fold(d.Fingerprint)
	}
	for i := range events {
		events[i].Convention, events[i].Kind = fold(events[i].Convention), fold(events[i].Kind)
	}
	return &Memory{dismissals, events}, append(problems, more...)
}

func fold[Word ~string](word Word) Word {
	return Word(strings.ToLower(strings.TrimSpace(string(word))))
}

// read decodes one file. identify returns a line's convention, its key, and whatever else tells it from others.
func read[Line any](folder fs.FS, label, name string, identify func(Line) [3]string) (lines []Line, problems rules.Problems) {
	fail := func(line int, message string) {
		problems = append(problems, rules.Problem{File: label + "/" + name, Line: line, Column: 1, Message: message})
	}
	data, err := text(folder, name)
	if err != nil {
		fail(0, err.Error())
	}
	number, seen := 0, map[[3]string]bool{}
	for raw := range bytes.Lines(data) {
		raw = bytes.TrimPrefix(raw, []byte("\ufeff")) // Files joined with cat have one on later lines too.
		if number++; len(bytes.TrimSpace(raw)) == 0 {
			continue
		}
		var (
			head struct{ Version int }
			line Line
		)
		if _ = json.Unmarshal(raw, &head); head.Version > version { // A line that is not JSON fails below.
			fail(number, fmt.Sprintf("version %d is newer than this lore, which reads version %d; upgrade lore", head.Version, version))
			break
		}
		err := json.Unmarshal(raw, &line)
		switch id := identify(line); {
		case err != nil:
			fail(number, fmt.Sprintf("not a line of this file (%v); after a merge conflict, keep the lines of both sides", err))
		case id[0] == "":
			fail(number, `the line has no "convention"; mend it or delete it`)
		case id[1] == "" || !seen[id]:
			seen[id], lines = true, append(lines, line)
		}
	}
	return lines, problems
}

// text returns a file's content, which is empty if there is no such file.
func text(folder fs.FS, name string) ([]byte, error) {
	info, err := fs.Lstat(folder, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file; lore follows no links, so copy the content here")
	case info.Size() > maxFileSize:
		return nil, errors.New("the file is larger than 16 MiB; delete the lines of retired conventions")
	}
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	return rules.Text(data)
}

// Dismiss adds dismissals to the memory and to its file in the .lore folder dir, all or none.
func (m *Memory) Dismiss(dir string, dismissals ...Dismissal) error {
	for i := range dismissals {
		dismissals[i].Version = version
	}
	m.Dismissals = append(m.Dismissals, dismissals...)
	return extend(dir, dismissalsFile, dismissals)
}

// Note adds the events whose keys are new, in the same way.
func (m *Memory) Note(dir string, events ...Event) error {
	events = slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return m.Has(e.Key) })
	for i := range events {
		events[i].Version = version
	}
	m.Events = append(m.Events, events...)
	return extend(dir, eventsFile, events)
}

// extend replaces a file with a longer one. Appending in place could leave half a line after a kill.
func extend[Line any](dir, name string, lines []Line) error {
	if len(lines) == 0 {
		return nil
	}
	data, err := text(os.DirFS(dir), name)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	out := bytes.NewBuffer(data)
	if len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")) {
		out.WriteByte('\n')
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for _, line := range lines {
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return disk.Write(dir, name, out.Bytes(), 0o644)
}

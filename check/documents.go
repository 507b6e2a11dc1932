package check

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
	"time"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/check/change"
)

// maxRemembered bounds the bytes that read() holds on to.
const maxRemembered = 2 * change.MaxFileSize

// readIn returns read() for a change. It remembers its answers, as a rule may ask for each line.
func readIn(c *change.Change) func(string) (string, error) {
	var (
		mu      sync.Mutex
		answers = map[string]string{}
		size    int
	)
	tracked := trackedIn(c)
	return func(name string) (string, error) {
		mu.Lock()
		defer mu.Unlock()
		if text, known := answers[name]; known {
			return text, nil
		}
		content, err := fs.ReadFile(c.Head, name)
		switch {
		case !fs.ValidPath(name) || errors.Is(err, fs.ErrNotExist) || !tracked(name):
			return "", fmt.Errorf("there is no file %q to read; if it may be absent, ask exists() first", name)
		case err != nil:
			return "", err
		case isUTF16(content):
			return "", fmt.Errorf("read %s: it is in UTF-16; save it as UTF-8", name)
		}
		size += len(content)
		if size > maxRemembered {
			clear(answers)
			size = len(content)
		}
		answers[name] = strings.TrimPrefix(shared(content), "\ufeff")
		return answers[name], nil
	}
}

// modeIn returns file.mode for a path in a tree.
func modeIn(tree fs.FS, name string) (string, error) {
	info, err := fs.Lstat(tree, name)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular(): // A submodule is a link too: git calls it a gitlink.
		return "link", nil
	case info.Mode()&0o100 != 0:
		return "755", nil
	}
	return "644", nil
}

// setModes gives the files of a change that [change.Between] made their modes at head.
func setModes(ch *change.Change, modes map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(modes)) {
		mode, known := map[string]fs.FileMode{"644": 0o644, "755": 0o755, "link": fs.ModeSymlink}[modes[name]]
		i := slices.IndexFunc(ch.Files, func(f change.File) bool { return f.Path == name && f.Status != change.Deleted })
		if !known || i < 0 {
			return fmt.Errorf("modes has %s: %s; want a path under files, with 644, 755 or link", name, modes[name])
		}
		ch.Head.(fstest.MapFS)[name].Mode = mode
		ch.Files[i].Special = mode == fs.ModeSymlink
	}
	return nil
}

// fromYAML gives a list for a text of several documents, so that none goes unseen.
func fromYAML(text string) (any, error) {
	var documents []any
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document any
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, errors.New(strings.TrimPrefix(err.Error(), "yaml: "))
		}
		if document != nil {
			documents = append(documents, plain(document))
		}
	}
	switch len(documents) {
	case 0:
		return nil, nil
	case 1:
		return documents[0], nil
	}
	return documents, nil
}

func fromTOML(text string) (any, error) {
	document := map[string]any{}
	err := toml.Unmarshal([]byte(strings.TrimPrefix(text, "\ufeff")), &document)
	if failure, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := failure.Position()
		err = fmt.Errorf("line %d: %s", line, strings.TrimPrefix(failure.Error(), "toml: "))
	}
	return plain(document), err
}

// plain leaves only the kinds of value that JSON has: keys and dates become strings.
func plain(value any) any {
	switch v := value.(type) {
	case []any:
		for i := range v {
			v[i] = plain(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = plain(v[key])
		}
	case map[any]any:
		named := map[string]any{}
		for key := range v {
			named[fmt.Sprint(plain(key))] = plain(v[key])
		}
		return named
	case int64:
		return int(v)
	case time.Time:
		return strings.TrimSuffix(v.Format(time.RFC3339Nano), "T00:00:00Z")
	case fmt.Stringer: // TOML's local dates and times
		return v.String()
	}
	return value
}

package git

import (
	"bytes"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

// A checkout is the working tree as git would hold it once added, so that a
// check gives one answer before and after a commit. It undoes what the
// checkout's settings did: converted line ends and encodings, smudged content,
// files left out, and links and modes that the file system cannot hold.
type checkout struct {
	disk     workTree
	index    func() (*index, error)
	settings func() (checkoutSettings, error)
	edited   func() (map[string]lineEnds, error) // the files that differ from the index, untracked ones included
}

type checkoutSettings struct {
	autoCRLF, noLinks, noModes bool
	unfiltered                 []string // the arguments that turn off every clean filter
}

// lineEnds is one record of git ls-files --eol.
type lineEnds struct{ staged, onDisk, attribute string }

func (r *Repo) checkout(ctx context.Context) *checkout {
	c := &checkout{
		disk:     workTree{r.work, new(sync.Map)},
		index:    background(func() (*index, error) { return r.readIndex(ctx) }),
		settings: background(func() (checkoutSettings, error) { return r.checkoutSettings(ctx) }),
	}
	c.edited = sync.OnceValues(func() (map[string]lineEnds, error) {
		settings, err := c.settings()
		if err != nil {
			return nil, err
		}
		out, err := r.Output(ctx, slices.Concat(settings.unfiltered, []string{"ls-files", "-z", "--eol", "--modified", "--others", "--exclude-standard"})...)
		edited := map[string]lineEnds{}
		for record := range strings.SplitSeq(string(out), "\x00") {
			header, name, _ := strings.Cut(record, "\t")
			if fields := strings.Fields(header); len(fields) >= 3 {
				edited[name] = lineEnds{fields[0], fields[1], fields[2]}
			}
		}
		return edited, err
	})
	return c
}

func (r *Repo) checkoutSettings(ctx context.Context) (checkoutSettings, error) {
	var s checkoutSettings
	out, err := r.Output(ctx, "config", "-z", "--get-regexp", `^(core\.(autocrlf|symlinks|filemode)|filter\..*\.(clean|process))$`)
	if exitedWith(err, 1) {
		return s, nil
	}
	for item := range strings.SplitSeq(string(out), "\x00") {
		key, value, hasValue := strings.Cut(item, "\n")
		off := hasValue && slices.Contains([]string{"", "false", "no", "off", "0"}, strings.ToLower(value))
		switch key {
		case "":
		case "core.autocrlf":
			s.autoCRLF = !off
		case "core.symlinks":
			s.noLinks = off
		case "core.filemode":
			s.noModes = off
		default: // Git would run the filter on whatever file .gitattributes names.
			filter := key[:strings.LastIndex(key, ".")]
			s.unfiltered = append(s.unfiltered, "-c", filter+".clean=", "-c", filter+".process=", "-c", filter+".required=false")
		}
	}
	return s, err
}

func (c *checkout) lstat(name string) (fs.FileInfo, error) {
	x, indexErr := c.index()
	settings, settingsErr := c.settings()
	if err := errors.Join(indexErr, settingsErr); err != nil {
		return nil, err
	}
	info, err := c.disk.lstat(name)
	if errors.Is(err, fs.ErrNotExist) && x.absent[name] {
		return x.lstat(name)
	}
	if err != nil || !info.Mode().IsRegular() || !settings.noLinks && !settings.noModes {
		return info, err
	}
	staged, err := x.find(name)
	switch {
	case err == nil && staged.mode.kind() == modeSymlink && settings.noLinks:
		return x.lstat(name)
	case !settings.noModes:
		return info, nil
	case err == nil && staged.mode&0o100 != 0:
		return withMode{info, 0o755}, nil
	}
	return withMode{info, 0o644}, nil
}

type withMode struct {
	fs.FileInfo
	mode fs.FileMode
}

func (i withMode) Mode() fs.FileMode { return i.mode }

func (c *checkout) content(name string) ([]byte, error) {
	x, err := c.index()
	if err != nil {
		return nil, err
	}
	data, diskErr := c.disk.content(name)
	if errors.Is(diskErr, fs.ErrNotExist) && x.absent[name] {
		return x.content(name)
	}
	staged, untracked := x.find(name)
	if untracked == nil && diskErr == nil && blobID(data, len(staged.id)) == staged.id {
		return data, nil
	}
	if untracked != nil && !bytes.Contains(data, []byte("\r\n")) {
		return data, diskErr
	}
	edited, err := c.edited()
	if err != nil {
		return nil, err
	}
	ends, isEdited := edited[name]
	if untracked == nil && !isEdited {
		return x.content(name)
	}
	if settings, _ := c.settings(); isEdited && ends.converted(settings.autoCRLF) { // c.edited has vouched for the settings.
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	return data, diskErr
}

// converted reports whether git add would turn the file's CRLF into LF, by the rules of gitattributes(5).
func (e lineEnds) converted(autoCRLF bool) bool {
	switch {
	case e.attribute == "attr/text":
		return true
	case e.attribute == "attr/text=auto", e.attribute == "attr/" && autoCRLF:
		return e.onDisk != "w/-text" && e.staged != "i/crlf" && e.staged != "i/mixed"
	}
	return false
}

// blobID returns git's id for some content, in the object format whose ids have this length.
func blobID(data []byte, length int) string {
	hash := sha1.New()
	if length == 2*sha256.Size {
		hash = sha256.New()
	}
	fmt.Fprintf(hash, "blob %d\x00", len(data))
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil))
}

func (c *checkout) list(name string) ([]fs.DirEntry, error) {
	x, err := c.index()
	if err != nil {
		return nil, err
	}
	entries, err := c.disk.list(name)
	if len(x.absent) == 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return entries, err
	}
	for _, e := range x.folders[name] {
		if x.absent[path.Join(name, e.name)] {
			entries = append(entries, fs.FileInfoToDirEntry(entryInfo{e, x.tree}))
		}
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}

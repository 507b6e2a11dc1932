package documents

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/learning/notes"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// A Stale is a citation of something that a change took away.
type Stale struct {
	Citation
	Source string // the line that cites it
	Was    string // the file that it was, or that declared it
	Now    string // for a renamed file, its new path
}

// Message says what is wrong. It is not yet escaped.
func (s Stale) Message() string {
	switch {
	case s.Now != "":
		return fmt.Sprintf("%s is now %s", s.Text, s.Now)
	case s.Kind == File:
		return s.Text + " no longer exists"
	}
	return fmt.Sprintf("the %s %s is gone from %s", s.Kind, s.Text, s.Was)
}

// A Corpus is what a tree's documents and notes cite, and the tree's other files.
type Corpus struct {
	tree      fs.FS
	files     []string
	citations []Stale // with nothing yet known to be gone
}

var (
	// These speak of what is gone on purpose.
	pastDocument = lazy.Regexp(`(?i)migrat|upgrad|deprecat|breaking|announc`)
	pastLine     = lazy.Regexp(`(?i)\b(removed|renamed|replaced|formerly|previously|deprecated|dropped|no longer|used to|there (was|were)|instead of|until v?\d)`)
)

// Collect reads a tree's documents and notes. Superseded decisions and replaced notes may cite what they like.
func Collect(ctx context.Context, tree fs.FS) (*Corpus, error) {
	c := &Corpus{tree: tree}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "node_modules", "vendor", rules.Folder}, entry.Name()):
			return fs.SkipDir
		case entry.Type().IsRegular():
			c.files = append(c.files, name)
		}
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	for _, d := range Read(tree, c.files) {
		if d.Superseded == "" && (d.Role == Decision || !pastDocument().MatchString(d.Path)) {
			for _, cited := range d.Citations() {
				if line := d.lines[cited.Line-1]; !pastLine().MatchString(line) {
					c.citations = append(c.citations, inFile(cited, d.lines, line))
				}
			}
		}
	}
	folder, err := fs.Sub(tree, rules.Folder)
	if err != nil {
		return nil, err
	}
	all, _ := notes.Load(folder, rules.Folder) // The commands that serve notes report a broken one.
	for _, n := range slices.DeleteFunc(all, func(n notes.Note) bool { return !n.Holds() }) {
		file := path.Join(rules.Folder, n.File)
		content, _ := fs.ReadFile(tree, file) // It has just been read.
		lines := strings.Split(string(Text(content)), "\n")
		for _, cited := range NoteCitations(file, n.Line, n.Text) {
			if said := strings.Split(n.Text, "\n")[cited.Line-n.Line]; !pastLine().MatchString(said) {
				c.citations = append(c.citations, inFile(cited, lines, said))
			}
		}
		for _, glob := range n.Paths {
			target := strings.TrimRight(glob, "/*")
			paths := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "paths:") })
			cited := Citation{Kind: File, Text: target, Path: file, Line: max(paths+1, 1), Targets: []string{path.Clean(target)}}
			c.citations = append(c.citations, inFile(cited, lines, "paths: "+glob))
		}
	}
	return c, nil
}

// inFile puts a citation on the first line from its own that spells it, since YAML may fold a note's text.
// If none does, it stays where it is, with the words that were said.
func inFile(cited Citation, lines []string, said string) Stale {
	for i := cited.Line - 1; i < len(lines); i++ {
		if strings.Contains(lines[i], cited.Text) {
			cited.Line, said = i+1, lines[i]
			break
		}
	}
	return Stale{Citation: cited, Source: said}
}

// Stale returns the citations of what a change took away: a file that is no
// longer there, or a flag or an exported name that no file of code has any more.
// The corpus must be that of the change's head.
func (c *Corpus) Stale(ctx context.Context, lost *Losses) ([]Stale, error) {
	var found []Stale
	for _, s := range c.citations {
		gone := false
		if s.Kind == File {
			gone = c.fileIsGone(&s, lost)
		} else {
			s.Was = lost.declarer(s.Citation)
			gone = s.Was != ""
		}
		repeats := slices.ContainsFunc(found, func(o Stale) bool { return o.Path == s.Path && o.Line == s.Line && o.Text == s.Text })
		if gone && !repeats {
			found = append(found, s)
		}
	}
	return c.withoutSurvivors(ctx, found)
}

func (c *Corpus) fileIsGone(s *Stale, lost *Losses) bool {
	exists := func(name string) bool {
		_, err := fs.Lstat(c.tree, name)
		return err == nil
	}
	for _, f := range lost.files {
		// A guide often gives only the end of a path, as in "see config.go".
		byEnd := !s.Link && path.Ext(s.Text) != "" && strings.HasSuffix(f.OldPath, "/"+s.Text) && nearby(s.Path, f.OldPath)
		// Outside a link, /tmp is the reader's folder and not the project's.
		byFolder := (s.Link || !path.IsAbs(s.Text)) && slices.ContainsFunc(s.Targets, func(t string) bool { return strings.HasPrefix(f.OldPath, t+"/") })
		exact := slices.Contains(s.Targets, f.OldPath)
		if !exact && !byFolder && !byEnd {
			continue
		}
		elsewhere := !s.Link && slices.ContainsFunc(c.files, func(name string) bool { return strings.Contains("/"+name+"/", "/"+strings.Trim(s.Text, "/")+"/") })
		built := !s.Link && isIgnored(c.tree, f.OldPath) // A link to it is dead on the forge all the same.
		if elsewhere || built || slices.ContainsFunc(s.Targets, exists) {
			return false
		}
		s.Was = f.OldPath
		if f.Status == change.Renamed && !byFolder {
			s.Now = f.Path
		}
		return true
	}
	return false
}

// nearby reports whether a document would call a file by the end of its path.
// A user's manual that says "main.js" means the reader's own file, and not one of the project's tests.
func nearby(document, file string) bool {
	role, _ := RoleOf(document)
	forContributors := role != Other || strings.HasPrefix(document, rules.Folder+"/")
	return forContributors && !isTest(file)
}

// withoutSurvivors drops the flags and names that some file of code still has, since they may only have moved.
func (c *Corpus) withoutSurvivors(ctx context.Context, found []Stale) ([]Stale, error) {
	searched := func(s Stale) bool { return s.Kind != File }
	for _, name := range c.files {
		if !slices.ContainsFunc(found, searched) || ctx.Err() != nil {
			break
		}
		if !isCode(name) {
			continue
		}
		content, _ := fs.ReadFile(c.tree, name) // One that is too large to read is no code that declares it.
		found = slices.DeleteFunc(found, func(s Stale) bool {
			return searched(s) && bytes.Contains(content, []byte(s.word())) && s.mention().Match(content)
		})
	}
	return found, ctx.Err()
}

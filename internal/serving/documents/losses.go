package documents

import (
	"bytes"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

// Losses are what a change may have taken away.
type Losses struct {
	files []change.File // deleted or renamed
	code  []*lostCode
}

// lostCode is a file of code that lost some words.
type lostCode struct {
	path  string
	base  []byte
	words map[string]bool
}

var (
	codeWord = lazy.Regexp(`[A-Za-z]\w*`)
	// borrowed matches code that others wrote. It has so many names that any document has one by chance.
	borrowed = lazy.Regexp(`(?i)(^|/)(vendor|node_modules|third[_-]?party)/|\.min\.\w+$`)
)

// LossesOf reads the files of code from which a change removed lines.
func LossesOf(c *change.Change) *Losses {
	lost := &Losses{}
	for _, f := range c.Files {
		if f.Status == change.Deleted || f.Status == change.Renamed {
			lost.files = append(lost.files, f)
		}
		if f.Status != change.Deleted && f.Removed == 0 || !isCode(f.OldPath) || isTest(f.OldPath) || borrowed().MatchString(f.OldPath) {
			continue
		}
		base, err := fs.ReadFile(c.Base, f.OldPath)
		if err != nil {
			continue
		}
		head, _ := fs.ReadFile(c.Head, f.Path) // A deleted file has no words left.
		words := map[string]bool{}
		for _, word := range slices.Concat(codeWord().FindAll(base, -1), quotedFlags(base)) {
			words[string(word)] = true
		}
		for _, word := range slices.Concat(codeWord().FindAll(head, -1), quotedFlags(head)) {
			delete(words, string(word))
		}
		if len(words) > 0 {
			lost.code = append(lost.code, &lostCode{f.OldPath, base, words})
		}
	}
	return lost
}

// None reports whether the change took nothing away, so that no document need be read.
func (l *Losses) None() bool { return len(l.files)+len(l.code) == 0 }

var (
	// definesFlag is a line of flag, pflag, kingpin, argparse, click, commander, clap or the like.
	definesFlag = lazy.Regexp(`(?i)flag|option|argument|\barg\b|\blong\b|Var\(`)
	// definesWithHyphens is one of those that spell the hyphens. On any other line, "--force" is passed to another program.
	definesWithHyphens = lazy.Regexp(`(?i)(argument|option|flag|\.on)\w*\(`)
	quotedWord         = lazy.Regexp("[\"'`](?:-\\w, )?(--)?([a-zA-Z][\\w.-]*\\w)[\"'` =]")
)

// quotedFlags returns each flag that a file may define, with its two hyphens.
func quotedFlags(content []byte) [][]byte {
	var flags [][]byte
	for line := range bytes.Lines(content) {
		if bytes.ContainsAny(line, "\"'`") && definesFlag().Match(line) {
			for _, quoted := range quotedWord().FindAllSubmatch(line, -1) {
				if len(quoted[1]) == 0 || definesWithHyphens().Match(line) {
					flags = append(flags, append([]byte("--"), quoted[2]...))
				}
			}
		}
	}
	return flags
}

// declarer returns the file that declared a flag or an exported name and no longer has it, or "".
// That a file merely used a name is not enough: a guide may well cite what the project has stopped calling.
func (l *Losses) declarer(c Citation) string {
	for _, code := range l.code {
		if c.Kind == Flag && code.words[c.Text] || c.Kind == Name && code.words[c.word()] && code.exports(c) {
			return code.path
		}
	}
	return ""
}

func (code *lostCode) exports(c Citation) bool {
	file, err := lang.Parse(code.path, code.base)
	if err != nil {
		return false
	}
	name := c.word()
	qualifier := lastPart(strings.TrimRight(strings.TrimSuffix(c.Text, name), ".:#"))
	// "errors.Wrap" is not the Wrap of a file that has nothing to do with a package errors.
	if qualifier != "" && !strings.Contains(strings.ToLower(code.path+string(code.base)), strings.ToLower(qualifier)) {
		return false
	}
	return slices.ContainsFunc(file.Declarations, func(d lang.Declaration) bool {
		if file.Language == lang.Go {
			return slices.ContainsFunc(d.Exported, func(exported string) bool { return lastPart(exported) == name })
		}
		return lastPart(d.Name) == name && !bytes.Contains(code.base[d.Start:max(d.Body, d.Start)], []byte("private "))
	})
}

func lastPart(name string) string { return name[strings.LastIndexAny(name, ".:#")+1:] }

// word is what code would have of a cited flag or name.
func (c Citation) word() string {
	if c.Kind == Flag {
		return strings.TrimPrefix(c.Text, "--")
	}
	return lastPart(c.Text)
}

// mention matches where code has the flag as a string, or the name as a whole word.
func (c Citation) mention() *regexp.Regexp {
	if c.Kind == Flag {
		return regexp.MustCompile("(--|[\"'`])" + regexp.QuoteMeta(c.word()) + "[\"'` =]")
	}
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(c.word()) + `\b`)
}

func isCode(name string) bool { return lang.Of(name) != lang.None || path.Ext(name) == ".sh" }

// sampleFolder also covers the spellings of a tests folder that lang.IsTest leaves out, such as Tests and __test__.
var sampleFolder = lazy.Regexp(`(?i)(^|/)(_*(tests?|fixtures)_*|playground|examples?)/`)

// isTest reports whether a file only tries or shows the project's code.
func isTest(name string) bool { return lang.IsTest(name) || sampleFolder().MatchString(name) }

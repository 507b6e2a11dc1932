package lang

import (
	"path"
	"slices"
	"strings"
)

// MayMatch reports whether any of the globs can name a file of the language.
// A glob that may be a folder can, and so can an empty list, which stands for every file.
func (l Language) MayMatch(globs []string) bool {
	return len(globs) == 0 || slices.ContainsFunc(alternatives(globs), func(glob string) bool {
		name := path.Base(glob)
		if !strings.Contains(name, "*.") {
			return l.Has(name) || !isBuildFile(name)
		}
		return strings.Contains(path.Ext(name), "*") || l.namedBy(name)
	})
}

// ForRule returns the languages that a pattern rule runs on: those that it
// names, or else those whose extensions its paths name. Go is among them if the paths may be of any file.
func ForRule(names, paths []string) []Language {
	var languages []Language
	for _, l := range All() {
		named := slices.ContainsFunc(alternatives(paths), l.namedBy)
		if slices.Contains(names, string(l)) || len(names) == 0 && (named || l == Go && Go.MayMatch(paths)) {
			languages = append(languages, l)
		}
	}
	if len(languages) == 0 {
		return []Language{Go}
	}
	return languages
}

// namedBy reports whether a glob without braces spells one of the language's extensions.
func (l Language) namedBy(glob string) bool {
	return !strings.Contains(path.Ext(glob), "*") && slices.ContainsFunc(l.Extensions(), func(extension string) bool {
		matches, _ := path.Match(path.Ext(glob), extension) // A malformed glob matches nothing.
		return matches
	})
}

// isBuildFile knows the names with no extension that are never folders.
func isBuildFile(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.Trim(name, "*"), "."), func(part string) bool {
		return slices.Contains([]string{"Dockerfile", "Containerfile", "Makefile", "Jenkinsfile", "Gemfile"}, part)
	})
}

// maxAlternatives bounds the expansion of a glob that has many braces.
const maxAlternatives = 1000

// alternatives expands braces: "*.{c,h}" gives "*.c" and "*.h".
func alternatives(globs []string) []string {
	var plain []string
	for pending := slices.Clone(globs); len(pending) > 0; pending = pending[1:] {
		glob := pending[0]
		shut := strings.IndexByte(glob, '}')
		open := strings.LastIndexByte(glob[:max(shut, 0)], '{')
		if open < 0 || len(pending)+len(plain) > maxAlternatives {
			plain = append(plain, glob)
			continue
		}
		for choice := range strings.SplitSeq(glob[open+1:shut], ",") {
			pending = append(pending, glob[:open]+choice+glob[shut+1:])
		}
	}
	return plain
}

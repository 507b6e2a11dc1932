package review

import (
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// A Topic is one convention with the comments that ask for it and those that ask for the opposite.
type Topic struct {
	Convention   rules.Convention
	For, Against []*Comment // clearest first
	// Confidence, from 0 to 1, is how sure it is that the comments ask for one and the same thing.
	Confidence float64
	// Common says that reviewers everywhere ask for it, and that lore has its own words for it.
	Common bool
	// Tried counts the commented places on which the rule was run, and Caught those on which it fired.
	Tried, Caught int
	// Exact says that the summary describes the rule, as the catalogue's do.
	Exact bool
	// Verdict is why graduation left it to a model.
	Verdict string
	// Words holds, for a long comment, the word at which its request starts.
	Words map[*Comment]string
}

// Recurs reports whether comments are more than a one-off: they were made on
// two occasions, or on three changes of one stack.
func Recurs(comments []*Comment) bool {
	return Changes(comments) >= 3 || Occasions(comments) >= 2
}

// Share returns the part of the comments that have a property.
func Share(comments []*Comment, has func(*Comment) bool) float64 {
	n := 0
	for _, r := range comments {
		if has(r) {
			n++
		}
	}
	return float64(n) / float64(max(len(comments), 1))
}

// A Tally is a key, such as a word, and on how many changes a comment has it.
type Tally struct {
	Key     string
	Changes int
}

// Common returns the keys that comments on two changes or more have, the commonest first.
func Common(comments []*Comment, keys func(*Comment) []string) []Tally {
	type vote struct {
		key    string
		change int
	}
	var tallies []Tally
	index, voted := map[string]int{}, map[vote]bool{}
	for _, r := range comments {
		for _, key := range keys(r) {
			if _, known := index[key]; !known {
				index[key], tallies = len(tallies), append(tallies, Tally{Key: key})
			}
			if !voted[vote{key, r.Change}] {
				voted[vote{key, r.Change}] = true
				tallies[index[key]].Changes++
			}
		}
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return b.Changes - a.Changes })
	return slices.DeleteFunc(tallies, func(t Tally) bool { return t.Changes < 2 })
}

// Judge returns the question for a convention that no rule decides, showing the model what the reviewers looked at.
func Judge(summary string, comments []*Comment) *rules.Judge {
	judge := &rules.Judge{Question: "Does the change keep to this, wherever it applies? " + summary}
	switch {
	case Share(comments, func(r *Comment) bool { return r.Place == OnMessage }) >= 0.5:
		judge.Sees = []rules.Sight{rules.SeesCommits}
	case Share(comments, func(r *Comment) bool { return r.Place == OnChange }) >= 0.5:
		judge.Sees = []rules.Sight{rules.SeesTitle, rules.SeesDescription, rules.SeesCommits, rules.SeesDiff}
	}
	return judge
}

// Paths returns globs for where the comments lie: their kinds of file, and their
// folder if they keep to one although the project's other comments do not.
// It is nil where they lie all over, or mostly outside files.
func Paths(comments, all []*Comment) []string {
	kinds := map[string]int{}
	var files []*Comment
	for _, r := range comments {
		if r.Path != "" {
			files = append(files, r)
			kinds[kindOf(r.Path)]++
		}
	}
	if 2*len(files) <= len(comments) {
		return nil
	}
	if Share(files, func(r *Comment) bool { return strings.HasSuffix(r.Path, "_test.go") }) == 1 {
		kinds = map[string]int{"*_test.go": len(files)}
	}
	folder := Folder(files, all)
	var globs []string
	for kind, n := range kinds {
		if 10*n >= len(files) {
			globs = append(globs, folder+"**/"+kind)
		}
	}
	if len(globs) > 4 {
		return nil
	}
	slices.Sort(globs)
	return globs
}

func kindOf(file string) string {
	if ext := path.Ext(file); ext != "" && ext != path.Base(file) {
		return "*" + literal(ext)
	}
	return literal(path.Base(file))
}

// literal keeps a name from being read as a glob: ? stands in for whatever has a meaning there.
func literal(name string) string {
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune(`*[]{}\!`, c) {
			return '?'
		}
		return c
	}, name)
}

// Folder returns the folder, with a final slash, that holds all the comments if
// chance alone would rarely put them there. Otherwise it returns "".
func Folder(comments, all []*Comment) string {
	const rarely = 0.001
	folder := ""
	for _, r := range comments {
		if r.Path == "" {
			continue
		}
		if folder == "" {
			folder = path.Dir(r.Path)
		}
		for folder != "." && folder != "/" && !strings.HasPrefix(r.Path, folder+"/") {
			folder = path.Dir(folder)
		}
	}
	if folder == "" || folder == "." || path.IsAbs(folder) || strings.HasPrefix(folder, "..") {
		return ""
	}
	prefix := folder + "/"
	inside, files := 1.0, 1.0
	for i := 0; i < len(all); i += len(all)/1000 + 1 { // An even sample keeps the cost fixed.
		r := all[i]
		if r.Path != "" {
			files++
		}
		if strings.HasPrefix(r.Path, prefix) {
			inside++
		}
	}
	// The first comment had to be in some folder, so only the later occasions count as coincidences.
	chance := 1.0
	for range Occasions(comments) - 1 {
		chance *= inside / files
	}
	if chance > rarely {
		return ""
	}
	return literal(folder) + "/"
}

package check

import (
	"bytes"
	"go/scanner"
	"go/token"
	"sort"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// An ignore is one convention named by a lore:ignore comment.
type ignore struct {
	id, reason string
	line       int
	target     int // the line that it speaks of: its own, or the next if it stands alone
	used       bool
}

// ignores holds what silences findings in a file.
type ignores struct {
	byID      map[string][]*ignore // its lore:ignore comments, in line order
	silencers []*usedSilencer
}

const ignoreWord = "lore:ignore"

var (
	ignoreComment = lazy.Regexp(`(?://+!?|/\*+|#+|--+|;+|%+|<!--|\{[#-]|\(\*|<%#|^\s*(?:\*|'|"|!|\.\.|::|(?i:@?rem|dnl)))\s*` +
		ignoreWord + `[ \t]+([a-z0-9][a-z0-9._-]*(?:,[a-z0-9][a-z0-9._-]*)*)(.*)`)
	commentEnd = lazy.Regexp(`\*/|-->|#\}|-\}|\*\)|%>|#>`)
	hasWord    = lazy.Regexp(`[\pL\pN]`)
)

func parseIgnores(path string, content []byte) ignores {
	return ignores{byID: parseIgnoreComments(path, content), silencers: parseSilencers(path, content)}
}

func parseIgnoreComments(path string, content []byte) map[string][]*ignore {
	if !bytes.Contains(content, []byte(ignoreWord)) || isBinary(content) {
		return nil
	}
	inComment := func(int) bool { return true }
	if lang.Go.Has(path) {
		inComment = goComments(content)
	}
	all := map[string][]*ignore{}
	var above []*ignore // the run of comments that stand alone just above this line
	number, offset := 0, 0
	for line := range strings.Lines(string(content)) {
		number, offset = number+1, offset+len(line)
		for _, earlier := range above {
			earlier.target = number
		}
		var m []int
		if strings.Contains(line, ignoreWord) {
			m = ignoreComment().FindStringSubmatchIndex(line)
		}
		if m == nil || !inComment(offset-len(line)+m[2]) {
			above = nil
			continue
		}
		alone := !hasWord().MatchString(line[:m[0]]) && !strings.ContainsAny(line[:m[0]], ")]}")
		if !alone {
			above = nil
		}
		reason := strings.Trim(commentEnd().Split(line[m[4]:m[5]], 2)[0], " \t\r:-")
		if !hasWord().MatchString(reason) {
			reason = ""
		}
		for id := range strings.SplitSeq(line[m[2]:m[3]], ",") {
			i := &ignore{id: id, reason: cut(valid(reason), maxText), line: number, target: number}
			if all[id] = append(all[id], i); alone && len(above) < 100 {
				above = append(above, i)
			}
		}
	}
	return all
}

// goComments returns a test of whether an offset is in a comment, so that a string that quotes an ignore is not one.
func goComments(content []byte) func(offset int) bool {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(content))
	s.Init(file, content, nil, scanner.ScanComments)
	var starts []int
	var isComment []bool
	for pos, tok, _ := s.Scan(); tok != token.EOF; pos, tok, _ = s.Scan() {
		if tok != token.SEMICOLON {
			starts, isComment = append(starts, file.Offset(pos)), append(isComment, tok == token.COMMENT)
		}
	}
	return func(offset int) bool {
		i := sort.SearchInts(starts, offset+1) - 1
		return i >= 0 && isComment[i]
	}
}

// silence reports whether a comment covers a finding on a line, and notes its
// use. A finding on the whole file, with line 0, is covered by a comment anywhere.
func (all ignores) silence(c *convention, line int) bool {
	if c.each(rules.EachFile) {
		line = 0 // The finding is about the whole file, whichever line it points at.
	}
	list := all.byID[c.ID]
	silenced := false
	for _, i := range list[sort.Search(len(list), func(k int) bool { return list[k].target >= line }):] {
		if line != 0 && i.line > line {
			break
		}
		if i.reason != "" && c.Ignorable() && (line == 0 || line == i.line || line == i.target) {
			i.used, silenced = true, true
		}
	}
	return silenced || all.silencedByLinter(c, line)
}

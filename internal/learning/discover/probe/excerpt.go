package probe

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/lazy"
)

// How many lines above a comment a rule is shown. Making a fragment parse is most of the cost, and grows with its size.
const textContext, syntaxContext = 10, 3

// longestPreamble bounds the lines of a doc comment, with the annotations and blank lines around it.
const longestPreamble = 30

// A site is a comment's lines in their surroundings, as the reviewer saw them and as they were merged.
type site struct {
	seen *review.Comment
	// merged is set where the lines stayed and their surroundings changed, as when a doc comment is added above them.
	merged *review.Comment
}

// siteOf adds what only the clone has: a history ends at the commented line, and knows no edit beside it.
func siteOf(ctx context.Context, repo *git.Repo, r *review.Comment) site {
	seen := *r
	s := site{seen: &seen}
	lines := linesAt(ctx, repo, r.Commit, r.Path)
	if r.End > len(lines) {
		return s
	}
	seen.Above, seen.Below = withTag(r.Above, evidence.BlockTag(r.Path, lines[:r.Start-1])), below(lines, r.End)
	if r.Edit.Known || r.Merged == r.Commit {
		return s
	}
	later := linesAt(ctx, repo, r.Merged, r.Path)
	if start, ok := nearest(later, lines[r.Start-1:r.End], r.Start-1); ok {
		merged := *r
		merged.Above, merged.Below = strings.Join(later[max(start-longestPreamble, 0):start], "\n"), below(later, start+r.End-r.Start+1)
		merged.Above = withTag(merged.Above, evidence.BlockTag(r.Path, later[:start]))
		if excerpt(&merged, syntaxContext).Above != excerpt(&seen, syntaxContext).Above || merged.Below != seen.Below {
			s.merged = &merged
		}
	}
	return s
}

// withTag keeps in sight the tag that opens a block of a Vue file, which says what language the lines are in.
func withTag(above, tag string) string {
	if tag == "" || slices.Contains(strings.Split(above, "\n"), tag) {
		return above
	}
	return tag + "\n" + above
}

// linesAt returns nil if the clone lacks the file.
func linesAt(ctx context.Context, repo *git.Repo, commit, path string) []string {
	if repo == nil || commit == "" || !repo.Has(ctx, commit) {
		return nil
	}
	data, err := fs.ReadFile(repo.Tree(ctx, commit), path)
	if err != nil {
		return nil
	}
	return strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
}

// nearest returns the index, closest to an old one, at which a file has some lines. Blank lines are anywhere, and are not sought.
func nearest(file, lines []string, old int) (index int, ok bool) {
	if strings.TrimSpace(strings.Join(lines, "")) == "" {
		return 0, false
	}
	for i := range len(file) - len(lines) + 1 {
		if slices.Equal(file[i:i+len(lines)], lines) && (!ok || max(i-old, old-i) < max(index-old, old-index)) {
			index, ok = i, true
		}
	}
	return index, ok
}

// below returns, with a line break before each, the lines without which some would be misread:
// the code that a preamble leads to, the start of a block, which would else look empty, and the rest of a tag.
func below(lines []string, end int) string {
	var text strings.Builder
	for i := end; i < min(len(lines), end+longestPreamble) && (isPreamble(lines[i-1]) || inTag().MatchString(lines[i-1]) || i == end && opensBlock(lines[i-1])); i++ {
		text.WriteString("\n" + lines[i])
	}
	return text.String()
}

// inTag matches the start of a tag that goes on, and an attribute on a line of its own.
var inTag = lazy.Regexp(`^\s*(<[A-Za-z][^>]*|[:@#*(\[]*[\w.:-]+[)\]]*="[^"]*"\s*)$`)

// isPreamble reports whether a line means something only with the code after it.
func isPreamble(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '@' || review.IsComment(line)
}

func opensBlock(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, "{") || strings.HasSuffix(line, ":")
}

// excerpt returns a comment with little context, and with no more of its edit than became of its lines.
func excerpt(r *review.Comment, context int) *review.Comment {
	short := *r
	above := strings.Split(r.Above, "\n")
	from := max(len(above)-context, 0)
	// The end of a block comment does not parse without its start.
	for from > max(len(above)-longestPreamble, 0) && strings.HasPrefix(strings.TrimSpace(above[from]), "*") {
		from--
	}
	short.Above = withTag(strings.Join(above[from:], "\n"), evidence.BlockTag(r.Path, above))
	switch {
	case r.Edit.Small():
	case r.Edit.Aligned:
		short.Edit.Before, short.Edit.After = r.Lines, r.Edit.Became
	default:
		short.Edit = review.Edit{}
	}
	return &short
}

package report

import (
	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
)

// Thread words one of a report's findings as the Markdown of a review comment.
func Thread(r Report, f check.Finding) string {
	v := newView(r)
	return "**" + escape.Code(f.Convention) + "** (" + escape.Markdown(v.severity(f)) + "): " +
		markdownConvention(v.byID[f.Convention]) + v.markdownFinding(f)
}

package checking

import (
	"context"
	"strings"

	"github.com/lore/lore/internal/serving/documents"
)

// Tracked lists the files that git tracks. Outside a working tree there are none.
func (p *Project) Tracked(ctx context.Context) ([]string, error) {
	if p.Repo == nil || p.Repo.Root == "" {
		return nil, nil
	}
	out, err := p.Repo.Output(ctx, "ls-files", "-z")
	return strings.FieldsFunc(string(out), func(c rune) bool { return c == 0 }), err
}

// Documents reads the tracked documents, as they are on disk.
func (p *Project) Documents(ctx context.Context) ([]documents.Document, error) {
	names, err := p.Tracked(ctx)
	if err != nil || len(names) == 0 {
		return nil, err
	}
	return documents.Read(p.Repo.WorkTree(), names), nil
}

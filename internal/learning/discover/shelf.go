package discover

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/rules"
)

// A Shelf is a folder outside the project that keeps the proposals that were printed, so
// that they can be accepted or rejected by id without the flags, history or model of that run.
type Shelf string

// Put keeps the open proposals, in place of any older ones with the same ids.
func (s Shelf) Put(proposals []Proposal) error {
	for _, p := range proposals {
		if !p.Open() || p.Saved {
			continue
		}
		data, err := rules.Format(p.File(), nil)
		if err == nil {
			err = errors.Join(os.MkdirAll(string(s), 0o700), disk.Write(string(s), p.ID+".yaml", data, 0o600))
		}
		if err != nil {
			return fmt.Errorf("keep the proposal %s: %w", p.ID, err)
		}
	}
	return nil
}

// Get returns the proposal that was last printed with an id.
func (s Shelf) Get(id string) (rules.Convention, bool) {
	data, err := fs.ReadFile(os.DirFS(string(s)), id+".yaml")
	if err != nil {
		return rules.Convention{}, false
	}
	c, err := rules.Parse(id+".yaml", data)
	c.Origin = rules.Origin{}
	return c, err == nil
}

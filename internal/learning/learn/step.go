package learn

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/rules"
)

// stepFile exists only while a step is being taken, or after a kill.
const stepFile = ".tmp-step.json"

// A step records a promotion or demotion that is under way. If a run is killed after saving
// the convention, the next one sees no reason to promote it again, and would lose the event.
type step struct {
	Event  memory.Event `json:"event"`
	Status rules.Status `json:"status"`
	Tier   rules.Tier   `json:"tier"`
}

// advance saves a convention that has changed its status or its tier, and remembers the event.
func (r *run) advance(ctx context.Context, c rules.Convention, e memory.Event) error {
	data, err := json.Marshal(step{e, c.EffectiveStatus(), c.Tier()})
	if err == nil {
		err = disk.Write(r.Project.Dir, stepFile, data, 0o644)
	}
	if err == nil {
		err = r.save(ctx, c)
	}
	if err != nil {
		return err
	}
	return r.finishStep()
}

// finishStep remembers the event of a step that has reached the convention's file.
func (r *run) finishStep() error {
	name := filepath.Join(r.Project.Dir, stepFile)
	if info, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return nil
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	var s step
	_ = json.Unmarshal(data, &s) // A damaged file leaves the id empty, and is removed below.
	if c, err := r.book.Find(s.Event.Convention); err == nil && c.EffectiveStatus() == s.Status && c.Tier() == s.Tier {
		if err := r.remember(s.Event); err != nil {
			return err
		}
	}
	return os.Remove(name)
}

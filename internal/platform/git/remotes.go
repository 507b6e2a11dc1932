package git

import (
	"context"
	"slices"
	"strings"
)

// A Remote is another repository that this one knows by name.
type Remote struct {
	Name string
	URL  string // as configured, less any HTTP credentials
}

// Remotes lists the remotes, origin first.
func (r *Repo) Remotes(ctx context.Context) ([]Remote, error) {
	found, err := r.config(ctx, `^remote\..*\.url$`)
	var remotes []Remote
	for _, s := range found {
		remote := Remote{Name: s.subsection, URL: withoutCredentials(s.value)}
		switch {
		case slices.ContainsFunc(remotes, func(seen Remote) bool { return seen.Name == remote.Name }):
		case remote.Name == "origin":
			remotes = slices.Insert(remotes, 0, remote)
		default:
			remotes = append(remotes, remote)
		}
	}
	return remotes, err
}

// A setting is the value of a key of the form section.subsection.name.
type setting struct{ subsection, value string }

func (r *Repo) config(ctx context.Context, keys string) ([]setting, error) {
	out, err := r.Output(ctx, "config", "-z", "--get-regexp", keys)
	if exitedWith(err, 1) {
		return nil, nil
	}
	var found []setting
	for item := range strings.SplitSeq(string(out), "\x00") {
		key, value, _ := strings.Cut(item, "\n")
		if first, last := strings.Index(key, "."), strings.LastIndex(key, "."); first < last {
			found = append(found, setting{key[first+1 : last], value})
		}
	}
	return found, err
}

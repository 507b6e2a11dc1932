package forge

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

// A Remote is what a git remote's URL says about a project. It is a
// repository's own data, so its host never gets a token on its word.
type Remote struct {
	Host string
	Path string
}

var (
	scpLike     = lazy.Regexp(`^(?:[^@/]+@)?([^:/]{2,}):(.+)$`)
	projectPath = lazy.Regexp(`^[\w.+-]+(/[\w.+-]+)+$`)
)

// ParseRemote reads an https, ssh or scp-like URL. A local path gives the zero Remote.
func ParseRemote(address string) Remote {
	var host, path string
	if u, err := url.Parse(address); err == nil && u.Host != "" {
		host, path = u.Hostname(), u.Path
	} else if m := scpLike().FindStringSubmatch(address); m != nil && !strings.Contains(address, "://") {
		host, path = m[1], m[2]
	}
	return Remote{Host: strings.ToLower(host), Path: strings.TrimSuffix(strings.Trim(path, "/"), ".git")}
}

// Kind guesses the forge from the host's name. It is empty if the name does not say.
func (r Remote) Kind() Kind {
	switch {
	case strings.Contains(r.Host, "gitlab"):
		return GitLab
	case strings.Contains(r.Host, "github"), strings.HasSuffix(r.Host, ".ghe.com"):
		return GitHub
	}
	return ""
}

// ParseKind reads the value of a --forge flag, which may be empty.
func ParseKind(name string) (Kind, error) {
	if k := Kind(strings.ToLower(name)); k == "" || k == GitLab || k == GitHub {
		return k, nil
	}
	return "", fmt.Errorf("unknown forge %q; want %q or %q", name, GitLab, GitHub)
}

// Locate finds a clone's project outside CI. The API is github.com's,
// gitlab.com's or the one under forgeURL, which the user names; the remote
// gives only the path. kind and path, if set, replace what the remote says.
func Locate(remote Remote, forgeURL string, kind Kind, path string) (Project, error) {
	p := Project{Kind: kind, Path: cmp.Or(path, remote.Path)}
	switch {
	case forgeURL != "":
		u, err := url.Parse(strings.TrimRight(forgeURL, "/"))
		if err != nil || u.Host == "" || u.User != nil || (u.Scheme != "https" && u.Scheme != "http") {
			return p, errors.New("LORE_FORGE_URL is not of the form https://HOST")
		}
		prefix, version, _ := strings.Cut(u.Path, "/api/")
		byVersion := map[string]Kind{"v4": GitLab, "v3": GitHub}[version]
		if p.Kind = cmp.Or(kind, byVersion, Remote{Host: u.Hostname()}.Kind(), remote.Kind()); p.Kind == "" {
			return p, fmt.Errorf("cannot tell which forge %s is; pass --forge gitlab or --forge github", u.Host)
		}
		if path == "" { // a forge served under a subpath has it in its remotes too
			p.Path = strings.TrimPrefix(p.Path, strings.TrimPrefix(prefix+"/", "/"))
		}
		switch p.API = u.String(); {
		case u.Host == "github.com":
			p.API = "https://api.github.com"
		case version != "" || strings.HasPrefix(u.Host, "api."):
		case p.Kind == GitLab:
			p.API += "/api/v4"
		default:
			p.API += "/api/v3"
		}
	case remote.Host == "github.com" && kind != GitLab:
		p.Kind, p.API = GitHub, "https://api.github.com"
	case remote.Host == "gitlab.com" && kind != GitHub:
		p.Kind, p.API = GitLab, "https://gitlab.com/api/v4"
	case remote.Host == "":
		return p, errors.New("no remote names a forge; add one, or set LORE_FORGE_URL and pass --project")
	default:
		return p, fmt.Errorf("lore sends no token to a host that only a remote names; if %q is your forge, set LORE_FORGE_URL to its address", remote.Host)
	}
	parts := strings.Split(p.Path, "/")
	if !projectPath().MatchString(p.Path) || slices.Contains(parts, "..") || slices.Contains(parts, ".") || p.Kind == GitHub && len(parts) != 2 {
		return p, fmt.Errorf("%q is not the path of a %s project; pass --project OWNER/NAME", p.Path, p.Kind.Name())
	}
	return p, nil
}

// WebRoot returns the address under which a forge serves pages and git, given that of its API.
func WebRoot(api string) string {
	root, _, _ := strings.Cut(api, "/api/")
	return strings.Replace(root, "://api.", "://", 1)
}

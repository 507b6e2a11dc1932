package setup

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
)

// A Route is how a CI job gets lore. The zero Route leaves that to the user.
type Route struct {
	Release, Version string // a repository of lore, and one of its releases
	Source           string // or where to build it from
	note             string // how the address differs from the one given, or why a job may not reach it
}

const noRoute = `source: ""`

var (
	releaseVersion = lazy.Regexp(`^v?(\d+\.\d+\.\d+[\w.-]*)$`)
	jobToken       = lazy.Regexp(`^(https?://)[\w-]+:\$(CI_JOB_TOKEN|\{CI_JOB_TOKEN\})@`)
	webAddress     = lazy.Regexp(`^https?://`)
	withUser       = lazy.Regexp(`^https?://[^/]*@`)
)

// ByRelease reads URL@VERSION. Without a version it takes own, the running lore's, if that is a release's.
func ByRelease(address, own string) (Route, error) {
	version := own
	if i := strings.LastIndexByte(address, '@'); i >= 0 && releaseVersion().MatchString(address[i+1:]) {
		address, version = address[:i], address[i+1:]
	}
	address, err := forJob(address)
	if err != nil {
		return Route{}, err
	}
	if remote := forge.ParseRemote(address); !webAddress().MatchString(address) && remote.Host != "" {
		address = "https://" + remote.Host + "/" + remote.Path
	}
	u, err := url.Parse(address)
	if err != nil || !webAddress().MatchString(address) || strings.Trim(u.Path, "/") == "" {
		return Route{}, errors.New("want the address of a repository, as in https://git.example.com/tools/lore@v1.0.0")
	}
	match := releaseVersion().FindStringSubmatch(version)
	if match == nil {
		return Route{}, fmt.Errorf("name the release too, as in %s@v1.0.0", address)
	}
	return Route{Release: strings.TrimSuffix(strings.TrimRight(address, "/"), ".git"), Version: match[1]}, nil
}

// BySource reads a git URL or a folder, for a project whose own place is origin.
func BySource(address string, origin forge.Remote) (Route, error) {
	address, err := forJob(address)
	if err != nil {
		return Route{}, err
	}
	r, remote := Route{Source: address}, forge.ParseRemote(address)
	switch {
	case webAddress().MatchString(address), filepath.IsLocal(address) && !strings.Contains(address, ":"):
	case remote.Host == "":
		r.note = "Warning: " + address + " is on this machine, so the job will fail on any runner that lacks it.\n" +
			"Push lore to your forge, and set the input `source` to its https address."
	case remote.Host == origin.Host || remote.Host == "github.com" || remote.Host == "gitlab.com":
		r.Source = "https://" + remote.Host + "/" + remote.Path + ".git"
		r.note = "A job has no ssh key, so it fetches lore from " + r.Source + "."
	default:
		r.note = "Warning: a job has no ssh key unless you give it one. Prefer an https address for the input `source`."
	}
	return r, nil
}

// forJob drops a mention of the job's token, which the job sends by itself, and refuses other credentials.
func forJob(address string) (string, error) {
	address = jobToken().ReplaceAllString(address, "$1")
	if withUser().MatchString(address) {
		return "", errors.New("it has credentials in it, which would be committed; leave them out, and the job uses its own token")
	}
	return address, nil
}

func (r Route) inputs() []string {
	if r.Release != "" {
		return []string{"release: " + strconv.Quote(r.Release), "version: " + strconv.Quote(r.Version)}
	}
	return []string{"source: " + strconv.Quote(r.Source)}
}

// fetchesSource tells a URL, whose commits name the binaries built from them, from a folder.
func (r Route) fetchesSource() bool { return strings.Contains(r.Source, ":") }

// advice says what the user has still to do before the job in file can get lore.
func (r Route) advice(kind forge.Kind, origin forge.Remote, file string) (texts []string) {
	if r.note != "" {
		texts = append(texts, r.note)
	}
	address := r.Release + r.Source
	switch {
	case address == "":
		return append(texts, "The job has to get lore from somewhere. Unless its runner has lore on PATH, set the inputs\n"+
			"`release` and `version`, or `source` (a git URL), in "+file+".")
	case !webAddress().MatchString(address):
		return texts
	case origin.Host != "" && forge.ParseRemote(address).Host != origin.Host:
		return append(texts, "The job sends its token to its own forge only, so "+address+" must be public.")
	case kind == forge.GitLab:
		return append(texts, "If "+address+" is not public, add this project to its CI/CD job token allowlist.")
	case r.Release != "":
		return append(texts, "If "+address+" is not public, add this repository under \"Manage Actions access\"\nof its package lore-archives.")
	}
	return append(texts, "If "+address+" is not public, add the secret LORE_INSTALL_TOKEN, a token that may read it:\n"+
		"GitHub lets a job's own token read no other private repository. `lore init --release` needs no secret.")
}

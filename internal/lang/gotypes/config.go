package gotypes

import (
	"bytes"
	"context"
	"errors"
	"go/build"
	"go/build/constraint"
	"go/version"
	"io"
	"slices"
	"strconv"
	"strings"
)

// A config is a build configuration.
type config struct {
	goos, goarch string
	cgo          bool
	tags         string // separated by spaces
	release      int    // the N of go1.N
}

// platforms are tried in order. The first is fixed, so that a laptop and CI agree.
const platforms = `linux/amd64 darwin/amd64 windows/amd64 linux/arm64 darwin/arm64 windows/arm64
	freebsd/amd64 openbsd/amd64 netbsd/amd64 dragonfly/amd64 solaris/amd64 illumos/amd64 plan9/amd64
	linux/386 linux/arm linux/ppc64le linux/ppc64 linux/s390x linux/riscv64 linux/loong64
	linux/mips linux/mipsle linux/mips64 linux/mips64le windows/386
	freebsd/386 freebsd/arm freebsd/arm64 freebsd/riscv64 openbsd/386 openbsd/arm openbsd/arm64
	netbsd/386 netbsd/arm netbsd/arm64 aix/ppc64 android/arm64 ios/arm64 js/wasm wasip1/wasm zos/s390x`

// maxTags bounds the search for a configuration, which tries each subset of a file's own tags.
const maxTags = 10

// configFor returns the first configuration that builds a file. A file that
// needs the tag "ignore" stands alone, and that tag is kept from its imports.
func (t *toolchain) configFor(ctx context.Context, name string, content []byte) (c config, standalone bool, err error) {
	release := len(build.Default.ReleaseTags)
	// Without Go, what imports nothing can still be checked.
	if installed, err := t.installation(ctx); err == nil {
		first, _, _ := strings.Cut(installed.GOVERSION, " ")
		if n, err := strconv.Atoi(strings.TrimPrefix(version.Lang(first), "go1.")); err == nil {
			release = n
		}
	}
	name = "x" + name // The go command passes over _a.go, but a rule may be asked about it.
	read := func() ([]byte, error) { return content, nil }
	free := freeTags(content)
	for subset := range 1 << len(free) {
		var tags []string
		for i, tag := range free {
			if subset>>i&1 == 1 {
				tags = append(tags, tag)
			}
		}
		for platform := range strings.FieldsSeq(platforms) {
			goos, goarch, _ := strings.Cut(platform, "/")
			for _, cgo := range []bool{true, false} {
				c := config{goos, goarch, cgo, strings.Join(tags, " "), release}
				if ok, err := c.builds(name, read); err != nil {
					return c, false, err
				} else if ok {
					kept := slices.DeleteFunc(slices.Clone(tags), func(tag string) bool { return tag == "ignore" })
					c.tags = strings.Join(kept, " ")
					return c, len(kept) < len(tags), nil
				}
			}
		}
	}
	return c, false, errors.New("no build configuration of the installed Go satisfies the file's name and //go:build line")
}

// builds reports whether a file is part of this configuration. It calls read only if the name allows.
func (c config) builds(name string, read func() ([]byte, error)) (bool, error) {
	ctxt := build.Context{
		GOOS: c.goos, GOARCH: c.goarch, CgoEnabled: c.cgo, Compiler: "gc",
		BuildTags: strings.Fields(c.tags), ToolTags: build.Default.ToolTags, ReleaseTags: build.Default.ReleaseTags,
		OpenFile: func(string) (io.ReadCloser, error) {
			content, err := read()
			return io.NopCloser(bytes.NewReader(content)), err
		},
	}
	ctxt.ReleaseTags = slices.Clip(ctxt.ReleaseTags[:min(c.release, len(ctxt.ReleaseTags))])
	for n := len(ctxt.ReleaseTags) + 1; n <= c.release; n++ {
		ctxt.ReleaseTags = append(ctxt.ReleaseTags, "go1."+strconv.Itoa(n))
	}
	return ctxt.MatchFile("", name)
}

// freeTags lists the tags in a file's constraints that -tags could set.
func freeTags(content []byte) []string {
	fixed := append(strings.Fields(strings.ReplaceAll(platforms, "/", " ")), "unix", "cgo", "gc", "gccgo")
	var tags []string
	for line := range bytes.Lines(bytes.TrimPrefix(content, []byte("\ufeff"))) {
		if bytes.HasPrefix(line, []byte("package ")) {
			break
		}
		if expr, err := constraint.Parse(string(bytes.TrimSpace(line))); err == nil {
			expr.Eval(func(tag string) bool { // Eval visits every tag.
				if !slices.Contains(fixed, tag) && !slices.Contains(tags, tag) && !strings.HasPrefix(tag, "go1.") {
					tags = append(tags, tag)
				}
				return false
			})
		}
	}
	return tags[:min(len(tags), maxTags)]
}

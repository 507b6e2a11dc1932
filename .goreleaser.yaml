# See docs/install.md.
version: 2
project_name: lore

builds:
  - main: ./cmd/lore
    # The grammars are in C. zig compiles them for Linux and Windows on any host. macOS takes
    # Apple's SDK, so an archive for it that is built elsewhere has patterns for Go alone.
    env:
      - 'CGO_ENABLED={{ if or (ne .Os "darwin") (eq .Runtime.Goos "darwin") }}1{{ else }}0{{ end }}'
      - >-
        CC={{ if eq .Os "darwin" }}clang{{ else }}zig cc -target
        {{ if eq .Arch "amd64" }}x86_64{{ else }}aarch64{{ end }}-{{ if eq .Os "linux" }}linux-musl{{ else }}windows-gnu{{ end }}{{ end }}
    flags: [-trimpath, "-tags=netgo,osusergo"]
    ldflags:
      - -s -w -X main.version={{ .Version }} -X main.home={{ envOrDefault "LORE_HOME" "" }}
      - '{{ if eq .Os "linux" }}-linkmode=external -extldflags=-static{{ end }}'
    mod_timestamp: "{{ .CommitTimestamp }}"
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

# The CI templates ask for this name, and unpack it with tar on Windows too.
archives:
  - name_template: "lore_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    files: [LICENSE, README.md]

checksum:
  name_template: checksums.txt
  algorithm: sha256

changelog:
  disable: true

# The files stay in dist/, for scripts/release/publish.
release:
  disable: true

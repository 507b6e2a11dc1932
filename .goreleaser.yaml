# See docs/install.md.
version: 2
project_name: lore

builds:
  - main: ./cmd/lore
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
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

# The files stay in dist/, for whoever builds them to host.
release:
  disable: true

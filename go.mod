module github.com/lore/lore

go 1.26.0

require (
	github.com/agnivade/levenshtein v1.2.2 // "did you mean"
	github.com/aymanbagabas/go-udiff v0.4.2 // diffs of text that is not in git
	github.com/bmatcuk/doublestar/v4 v4.10.7 // globs with **, which path.Match lacks
	github.com/expr-lang/expr v1.18.1 // a typed expression language with no side effects
	github.com/gofrs/flock v0.13.2 // locking a file, on Windows too
	github.com/google/go-cmp v0.7.0 // tests: diffs
	github.com/google/go-github/v66 v66.0.0 // GitHub
	github.com/kljensen/snowball v0.10.0 // English stems, for search and grouping
	github.com/moby/sys/atomicwriter v0.1.0 // replacing a file in one step, on Windows too
	github.com/modelcontextprotocol/go-sdk v1.8.0 // the MCP server
	github.com/owenrumney/go-sarif/v3 v3.3.1 // the types of SARIF 2.1.0
	github.com/pelletier/go-toml/v2 v2.4.3 // linters' settings, and fromTOML
	github.com/rivo/uniseg v0.4.7 // the width of text, and where it can be cut
	github.com/rogpeppe/go-internal v1.16.0 // tests: scripts
	github.com/santhosh-tekuri/jsonschema/v6 v6.0.3 // tests: schemas
	github.com/schollz/progressbar/v3 v3.19.1 // progress while mining
	github.com/spf13/cobra v1.10.2 // subcommands, help and shell completion
	github.com/spf13/pflag v1.0.9 // tests: the pin of the flags
	github.com/tidwall/gjson v1.20.5 // reading an agent's JSON settings
	github.com/tidwall/sjson v1.2.11 // editing those without reordering them
	github.com/tree-sitter/go-tree-sitter v0.25.0 // parsing other languages than Go, with the grammars below; needs cgo
	github.com/tree-sitter/tree-sitter-c v0.24.0
	github.com/tree-sitter/tree-sitter-cpp v0.23.4
	github.com/tree-sitter/tree-sitter-java v0.23.5
	github.com/tree-sitter/tree-sitter-python v0.25.0
	github.com/tree-sitter/tree-sitter-ruby v0.23.1
	github.com/tree-sitter/tree-sitter-rust v0.24.2
	github.com/tree-sitter/tree-sitter-typescript v0.23.2
	github.com/yuin/goldmark v1.8.7 // parsing Markdown
	gitlab.com/gitlab-org/api/client-go v1.46.0 // GitLab
	golang.org/x/exp v0.0.0-20261121134650-e1094eeca1b5 // tests: the pin of the API
	golang.org/x/mod v0.44.0 // go.mod and module versions
	golang.org/x/sync v0.25.0 // bounded groups of goroutines
	golang.org/x/sys v0.51.0 // opening a file through no link in one call
	golang.org/x/term v0.49.0 // whether a stream is a terminal
	golang.org/x/text v0.45.0 // UTF-16
	golang.org/x/tools v0.53.0 // the analysis framework and its passes
	google.golang.org/genai v1.79.1 // Gemini
	gopkg.in/yaml.v3 v3.0.1 // YAML with positions and comments
	pgregory.net/rapid v1.3.0 // tests: properties
)

require (
	cloud.google.com/go v0.116.0 // indirect
	cloud.google.com/go/auth v0.9.3 // indirect
	cloud.google.com/go/compute/metadata v0.9.0 // indirect
	github.com/golang/groupcache v0.0.0-20210331224755-41bb18bfe9da // indirect
	github.com/google/go-querystring v1.2.0 // indirect
	github.com/google/jsonschema-go v0.4.3 // indirect
	github.com/google/s2a-go v0.1.8 // indirect
	github.com/googleapis/enterprise-certificate-proxy v0.3.4 // indirect
	github.com/gorilla/websocket v1.5.3 // indirect
	github.com/hashicorp/go-cleanhttp v0.5.2 // indirect
	github.com/hashicorp/go-retryablehttp v0.7.8 // indirect
	github.com/inconshreveable/mousetrap v1.1.0 // indirect
	github.com/mattn/go-pointer v0.0.1 // indirect
	github.com/mitchellh/colorstring v0.0.0-20190213212951-d06e56a500db // indirect
	github.com/moby/sys/sequential v0.6.0 // indirect
	github.com/segmentio/asm v1.1.3 // indirect
	github.com/segmentio/encoding v0.5.4 // indirect
	github.com/tidwall/match v1.1.1 // indirect
	github.com/tidwall/pretty v1.3.0 // indirect
	github.com/xeipuuv/gojsonpointer v0.0.0-20180127040702-4e3ac2762d5f // indirect
	github.com/xeipuuv/gojsonreference v0.0.0-20180127040603-bd5ef7bd5415 // indirect
	github.com/xeipuuv/gojsonschema v1.2.0 // indirect
	github.com/yosida95/uritemplate/v3 v3.0.2 // indirect
	go.opencensus.io v0.24.0 // indirect
	golang.org/x/crypto v0.59.0 // indirect
	golang.org/x/net v0.63.0 // indirect
	golang.org/x/oauth2 v0.36.0 // indirect
	golang.org/x/time v0.15.0 // indirect
	google.golang.org/genproto/googleapis/rpc v0.0.0-20260414002931-afd174a4e478 // indirect
	google.golang.org/grpc v1.82.1 // indirect
	google.golang.org/protobuf v1.36.11 // indirect
)

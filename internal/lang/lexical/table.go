package lexical

import (
	"cmp"
	"path"
	"strings"
)

// syntaxOf returns the syntax of a file, or nil if its type is not known.
func syntaxOf(name, content string) *syntax {
	base := strings.ToLower(path.Base(name))
	stem, _, _ := strings.Cut(base, ".")
	return named(cmp.Or(fileType(base), fileType(path.Ext(base)), buildFile(stem), interpreter(content)))
}

// fileType names the syntax of an extension or of a whole file name. A test holds it to the table of package lang.
func fileType(ending string) string {
	switch ending {
	case ".go", "go.mod", "go.work":
		return "go"
	case ".py", ".pyi", ".pyw", ".bzl", ".bazel", ".star":
		return "python"
	case ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts":
		return "javascript"
	case ".c", ".h", ".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h++", ".ipp", ".inl", ".tpp", ".m", ".mm":
		return "c"
	case ".rs":
		return "rust"
	case ".rb", ".rake", ".gemspec", ".ru", "gemfile", "rakefile":
		return "ruby"
	case ".sh", ".bash", ".zsh", ".ksh", ".bats":
		return "shell"
	case ".yaml", ".yml":
		return "yaml"
	case ".toml":
		return "toml"
	case ".html", ".htm", ".vue", ".svelte":
		return "html"
	case ".xml", ".svg", ".xsd", ".xsl", ".md", ".markdown":
		return "xml"
	case ".java", ".css", ".sql", ".lua", ".php", ".swift", ".dart":
		return ending[1:]
	case ".scss", ".less":
		return "scss"
	case ".kt", ".kts", ".scala":
		return "kotlin"
	case ".groovy", ".gradle", "jenkinsfile":
		return "groovy"
	case ".cs":
		return "csharp"
	case ".proto", ".json", ".jsonc", ".json5", ".cue", ".yang", ".thrift":
		return "data"
	case ".tf", ".hcl":
		return "hcl"
	case ".mk", ".cmake", "cmakelists.txt", ".dockerfile", ".r", ".pl", ".ps1", ".graphql", ".conf", ".env":
		return "hash"
	case ".ini", ".cfg", ".properties", ".gitignore", ".dockerignore", ".gitattributes", ".editorconfig", "codeowners", "requirements.txt":
		return "ini"
	}
	return ""
}

// buildFile knows the names that may have any ending, as Dockerfile.dev has.
func buildFile(stem string) string {
	switch stem {
	case "dockerfile", "containerfile", "makefile", "gnumakefile":
		return "hash"
	}
	return ""
}

// interpreter names the syntax of a script by its #! line.
func interpreter(content string) string {
	first, _, _ := strings.Cut(strings.TrimPrefix(content[:min(len(content), 200)], byteOrderMark), "\n")
	if !strings.HasPrefix(first, "#!") {
		return ""
	}
	for word := range strings.FieldsSeq(first) {
		switch name := strings.TrimRight(path.Base(word), "0123456789."); name {
		case "sh", "bash", "zsh", "dash", "ksh":
			return "shell"
		case "python", "ruby":
			return name
		case "node":
			return "javascript"
		}
	}
	return "hash"
}

func named(name string) *syntax {
	var (
		slashes, hash = []string{"//"}, []string{"#"}
		stars         = [][2]string{{"/*", "*/"}}
		double        = quote{open: `"`, close: `"`}
		single        = quote{open: `'`, close: `'`}
		triple        = quote{open: `"""`, close: `"""`, multiline: true}
		tripleSingle  = quote{open: `'''`, close: `'''`, multiline: true}
		backtick      = quote{open: "`", close: "`", multiline: true}
	)
	switch name {
	case "go":
		return &syntax{line: slashes, blocks: stars, quotes: []quote{double, single, backtick.unescaped()}}
	case "python":
		return &syntax{line: hash, quotes: []quote{triple, tripleSingle, double, single}, specials: `"'#`, special: python}
	case "javascript":
		return &syntax{line: slashes, blocks: stars, quotes: []quote{double, single, backtick.with("${")}, specials: `/'`, special: javaScript}
	case "java":
		return &syntax{line: slashes, blocks: stars, quotes: []quote{triple, double, single}}
	case "c":
		return &syntax{line: slashes, blocks: stars, quotes: []quote{double}, specials: `"'`, special: cFamily}
	case "rust":
		return &syntax{line: []string{"//!", "//"}, blocks: stars, nested: true, quotes: []quote{double.long()}, specials: `'r`, special: rust}
	case "ruby":
		quotes := []quote{double.long().with("#{"), single.long(), backtick.with("#{")}
		return &syntax{line: hash, quotes: quotes, specials: `=<%/?$`, special: ruby, heredocIn: "#{"}
	case "shell":
		quotes := []quote{double.long().with("$("), {open: `$'`, close: `'`, multiline: true}, single.long().unescaped()}
		return &syntax{line: hash, afterGap: true, quotes: quotes, specials: `\<`, special: shell}
	case "yaml":
		return &syntax{line: hash, afterGap: true, specials: `"'|>`, special: yaml}
	case "toml":
		return &syntax{line: hash, quotes: []quote{triple, tripleSingle.unescaped(), double, single.unescaped()}}
	case "html":
		return &syntax{blocks: [][2]string{{"<!--", "-->"}}, specials: "<", special: html}
	case "xml":
		return &syntax{blocks: [][2]string{{"<!--", "-->"}}}
	case "css":
		return &syntax{blocks: stars, quotes: []quote{double, single}}
	case "scss": // The gap keeps url(http://…) from being a comment.
		return &syntax{line: slashes, afterGap: true, blocks: stars, quotes: []quote{double, single}}
	case "sql":
		return &syntax{line: []string{"--"}, blocks: stars, quotes: []quote{single.long().unescaped(), double.unescaped()}}
	case "lua":
		return &syntax{line: []string{"--"}, blocks: [][2]string{{"--[[", "]]"}}, quotes: []quote{double, single, {open: "[[", close: "]]", raw: true, multiline: true}}}
	case "php":
		return &syntax{line: []string{"//", "# "}, blocks: stars, quotes: []quote{double.long(), single.long()}}
	case "swift":
		return &syntax{line: slashes, blocks: stars, nested: true, quotes: []quote{triple.fenced(), double.fenced(), triple.with(`\(`), double.with(`\(`)}}
	case "kotlin": // A name between backticks, as tests have, may hold any sign.
		quotes := []quote{triple.unescaped().with("${"), double.with("${"), single, {open: "`", close: "`", raw: true}}
		return &syntax{line: slashes, blocks: stars, nested: true, quotes: quotes}
	case "groovy":
		quotes := []quote{triple.with("${"), tripleSingle, {open: "$/", close: "/$", raw: true, multiline: true}, double.with("${"), single}
		return &syntax{line: slashes, blocks: stars, quotes: quotes, specials: "/", special: groovy}
	case "dart":
		var quotes []quote
		for _, q := range []quote{triple, tripleSingle, double, single} {
			quotes = append(quotes, q.with("${"), quote{open: "r" + q.open, close: q.close, raw: true, multiline: q.multiline})
		}
		return &syntax{line: slashes, blocks: stars, nested: true, quotes: quotes}
	case "csharp":
		return &syntax{line: slashes, blocks: stars, quotes: []quote{triple.unescaped(), double, single}, specials: "@", special: cSharp}
	case "data":
		return &syntax{line: slashes, blocks: stars, quotes: []quote{triple, tripleSingle, double, single}}
	case "hcl":
		return &syntax{line: []string{"#", "//"}, blocks: stars, quotes: []quote{double.with("${")}, specials: "<", special: (*scanner).heredoc, heredocIn: "${"}
	case "hash":
		return &syntax{line: hash, afterGap: true, quotes: []quote{double, single}}
	case "ini":
		return &syntax{line: []string{"#", ";"}, afterGap: true}
	}
	return nil
}

func (q quote) long() quote {
	q.multiline = true
	return q
}

func (q quote) unescaped() quote {
	q.raw = true
	return q
}

func (q quote) with(code string) quote {
	q.code = code
	return q
}

// fenced is Swift's raw form of a string, as in #"…"#.
func (q quote) fenced() quote {
	q.open, q.close = "#"+q.open, q.close+"#"
	return q.unescaped()
}

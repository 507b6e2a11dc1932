package lexical

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

// Each text has «» around its comments and ‹› around the insides of its strings.
var samples = []struct{ path, text string }{
	{"a.go", "a(\"‹// \\\" é›\", '‹\"›', `‹\\\n/* x›`) «// \"b»\n«/* c\n*/» d / e"},
	{"a.py", "x = '‹#›' «# it's»\n\"\"\"‹a\n# \" b›\"\"\"\nf\"‹{{a}} ›{g('‹k›'):#x}‹ z›\" if\"‹{a}›\" r'‹\\'›'"},
	{"a.ts", "a = `‹x ›${f({b: `‹}›`})}‹\n//›` «// c»\nb = /‹[/'\"]\\/›/g, c / d / e «/* f */»\nreturn /‹'›/"},
	{"a.tsx", "<p a='‹b›'>don't see http://x {n} / {m}</p> «// c»\n<br/> {«/* d */»} <a b={c}/>"},
	{"a.jsx", "<p>image/* files</p> «// a»\nb«/* c */»"},
	{"A.java", "s = \"\"\"‹\n \" // a\n›\"\"\"; c = '‹\"›'; «/** b */»"},
	{"a.cpp", "n = 1'000; R\"x(‹)\" //\n›)x\"; c = '‹\\'›'; «// a»\n#error don't «/* b */»"},
	{"a.rs", "fn f<'a>(x: &'a str) { r#\"‹\" \\›\"#; '‹\"›'; \"‹a\nb›\" } «/* a /* b */ c */» for«//! d»"},
	{"a.rb", "a = <<~X + \"‹b ›#{c(\"‹d›\")}\" «# e»\n‹  it's ›#{f}‹\n›  X\n%w[‹g ' [h]›]; i % j / k; l =~ /‹#'›/; m << n\n«=begin\n'\n=end»"},
	{"a.sh", "echo $# a#b \\' '‹\\›' \"‹a ›$(b \"‹c›\")\" «# d»\ncat <<'EOF' <<< x\n‹# it's\n›EOF\necho $((1<<n)) «# e»\n"},
	{"run", "«#!/usr/bin/env python3»\nx = '‹a›'"},
	{"a.yml", "a: don't#b «# c»\nd: ['‹e›''‹#›', \"‹f›\"]\n- g: |- «# h»\n‹    # i\n\n     '\n›  j: k > l «# m»"},
	{"a.toml", "a = '‹\\›' «# b»\nc = \"\"\"‹\n#›\"\"\""},
	{"a.vue", "<p>it's // a</p>«<!-- b\n-->»\n<script lang=\"ts\">\nc('‹<!--›') «// d»\n</script><style>e { «/* f */» g: url(http://h) }</style>"},
	{"a.groovy", "a =~ /‹b,'\\/›/ «// c»\nd / e / f; $/‹\n\"g›/$; \"\"\"‹\\\"\"\"\\${h} ›${i}\"\"\" «/* j */»"},
	{"a.kt", "fun `‹it's a,b›`() = \"‹c ›${d('‹e›')}\" «/* f /* g */ h */»"},
	{"a.swift", "\"‹a\\n›\\(b(\"‹c›\"))‹ d›\" + #\"‹\"\\(e›\"# «// f»"},
	{"a.dart", "'‹a ›${b['‹c›']}' + r'‹${\\›' «// d»"},
	{"a.cs", "@class = @\"‹\"\"a\\\n// \"\"b›\" + @$\"‹c\\›\" + @\"\" «// d»"},
	{"a.sql", "select '‹--\\›' «-- a»"},
	{"Dockerfile.dev", "«# a»\nADD http://b#c \"‹#›\""},
	{"a.txt", "# it's // \"all\" text"},
	{"open.go", "a(\"‹b›\nc «/* d»"},
}

var unmark = strings.NewReplacer("«", "", "»", "", "‹", "", "›", "")

func TestSpans(t *testing.T) {
	for _, sample := range samples {
		content := unmark.Replace(sample.text)
		got, done := "", 0
		for _, span := range Spans(sample.path, content) {
			opener, closer := "‹", "›"
			if span.Comment {
				opener, closer = "«", "»"
			}
			got += content[done:span.Start] + opener + content[span.Start:span.End] + closer
			done = span.End
		}
		if got += content[done:]; got != sample.text {
			t.Errorf("%s: got\n%s\nwant\n%s", sample.path, got, sample.text)
		}
	}
}

func TestLines(t *testing.T) {
	got := Lines("a.go", "f(\"é\") /* a */ + g() /// b \n/**\n * c\n */ h()\n")
	want := []Line{{`f(" ")         + g()       `, "a b"}, {"   ", ""}, {"    ", "c"}, {"    h()", ""}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLineEndsAndAByteOrderMarkChangeNothing(t *testing.T) {
	for _, sample := range samples {
		content := unmark.Replace(sample.text)
		saved := byteOrderMark + strings.ReplaceAll(content, "\n", "\r\n")
		if diff := cmp.Diff(Lines(sample.path, content), Lines(sample.path, saved)); diff != "" {
			t.Errorf("%s:\n%s", sample.path, diff)
		}
	}
}

func FuzzLinesKeepTheirColumns(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.path, unmark.Replace(sample.text))
	}
	f.Fuzz(func(t *testing.T, path, content string) {
		lines := Lines(path, content)
		if !utf8.ValidString(content) || strings.HasPrefix(content, byteOrderMark) {
			return
		}
		for whole := range strings.Lines(content) {
			text := strings.TrimSuffix(strings.TrimSuffix(whole, "\n"), "\r")
			if utf8.RuneCountInString(lines[0].Code) != utf8.RuneCountInString(text) {
				t.Fatalf("%q became %q", text, lines[0].Code)
			}
			lines = lines[1:]
		}
	})
}

func BenchmarkLines(b *testing.B) {
	content := strings.Repeat("// f does it.\nfunc f(a int) error {\n\tif a > 0 {\n\t\treturn fmt.Errorf(\"bad %d\", a)\n\t}\n\treturn nil\n}\n", 1000)
	b.SetBytes(int64(len(content)))
	for b.Loop() {
		Lines("a.go", content)
	}
}

package lang

import (
	"strings"
	"testing"
)

func TestMayMatch(t *testing.T) {
	for glob, want := range map[string]bool{
		"**/*.go": true, "**/*.{py,go}": true, "{*.py,cmd/*.go}": true, "**/*.*": true, "**/*.g?": true, "cmd": true, "cmd/**": true, "yaml.v3": true,
		"**/*.py": false, "**/*.{py,js}": false, "{a/*.py,b/*.js}": false, "**/*.[ch]": false, "**/Dockerfile*": false, "Makefile": false,
	} {
		if got := Go.MayMatch([]string{glob}); got != want {
			t.Errorf("Go.MayMatch(%q) = %v, want %v", glob, got, want)
		}
	}
}

func TestCompleteGo(t *testing.T) {
	for _, f := range []Fragment{
		{Code: "fmt.Println(1)"}, {Code: "case 1:\n\treturn"}, {Code: "Name string `json:\"name\"`"}, {Code: "func f() {}"},
		{Code: "\t\treturn err\n\t}\n\tif done {", Cut: true}, {Code: "\tswitch x {", Cut: true}, {Code: "\tA: 1,\n\t},", Cut: true},
		{Code: "package p\n\nfunc f() {\n\tos.Exit(1)", Cut: true},
	} {
		file, err := Go.Complete(f)
		if err != nil {
			t.Errorf("Complete(%q): %v", f.Code, err)
			continue
		}
		if _, err := Parse("a.go", []byte(file.Text)); err != nil {
			t.Errorf("Complete(%q) = %q: %v", f.Code, file.Text, err)
		}
		first, _, _ := strings.Cut(f.Code, "\n")
		if got := strings.Split(file.Text, "\n")[file.Line-1]; !strings.Contains(got, first) {
			t.Errorf("Complete(%q) says that it starts at %q", f.Code, got)
		}
	}
	if _, err := Go.Complete(Fragment{Code: "if done {"}); err == nil {
		t.Error("half a statement passed for a whole one")
	}
}

func TestEnclosingGo(t *testing.T) {
	const code = "package p\n\nimport \"os\"\n\n// Close ends it.\nfunc (s *Server) Close() { os.Exit(1) }\n"
	file, err := Parse("a.go", []byte(code))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{"import": "", "ends it": "Server.Close", "Exit": "Server.Close"} {
		if got, _ := file.Enclosing(strings.Index(code, text)); got.Name != want {
			t.Errorf("%q is in %q, want %q", text, got.Name, want)
		}
	}
}

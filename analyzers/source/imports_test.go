package source

import "testing"

func TestPackageName(t *testing.T) {
	for path, want := range map[string]string{
		"gopkg.in/yaml.v3": "yaml", "a.org/go-github/v66": "github", "a.org/go.uuid": "uuid", "a.org/jwt-go": "jwt",
	} {
		if got := PackageName(path); got != want {
			t.Errorf("PackageName(%q) = %q; want %q", path, got, want)
		}
	}
}

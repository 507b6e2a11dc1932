package forge

import (
	"fmt"
	"strings"
	"testing"
)

func TestLocate(t *testing.T) {
	tests := []struct{ remote, forgeURL, want string }{
		{"https://github.com/acme/shop.git", "", "github https://api.github.com acme/shop"},
		{"git@GitLab.com:acme/team/shop.git", "", "gitlab https://gitlab.com/api/v4 acme/team/shop"},
		{"ssh://git@gitlab.com:22/acme/shop/", "", "gitlab https://gitlab.com/api/v4 acme/shop"},
		{"https://user:pw@github.com/acme/shop", "https://github.com/", "github https://api.github.com acme/shop"},
		{"git@ssh.test:acme/shop", "https://gitlab.example.test", "gitlab https://gitlab.example.test/api/v4 acme/shop"},
		{"https://git.test/lab/acme/shop", "https://git.test/lab/api/v4", "gitlab https://git.test/lab/api/v4 acme/shop"},
		{"https://github.example.test/acme/shop", "https://git.test", "github https://git.test/api/v3 acme/shop"},
		{"https://git.test/acme/shop", "https://git.test", "pass --forge"},
		{"https://gitlab.example.test/acme/shop", "", "set LORE_FORGE_URL"},
		{"https://github.com.example.test/acme/shop", "", "set LORE_FORGE_URL"},
		{"https://github.com@example.test/acme/shop", "", "set LORE_FORGE_URL"},
		{"https://github.com/../user", "", "not the path"},
		{"/srv/git/shop.git", "", "no remote names a forge"},
		{"https://github.com/acme/shop", "git.test", "not of the form"},
	}
	for _, tt := range tests {
		p, err := Locate(ParseRemote(tt.remote), tt.forgeURL, "", "")
		got := fmt.Sprintf("%s %s %s", p.Kind, p.API, p.Path)
		if err == nil && got != tt.want || err != nil && !strings.Contains(err.Error(), tt.want) {
			t.Errorf("Locate(%q, %q) = %s, %v; want %s", tt.remote, tt.forgeURL, got, err, tt.want)
		}
	}
}

func FuzzLocate(f *testing.F) {
	f.Add("https://github.com/a/b")
	f.Add("git@gitlab.com:a/b.git")
	f.Fuzz(func(t *testing.T, remote string) {
		p, err := Locate(ParseRemote(remote), "", "", "")
		if err == nil && p.API != "https://api.github.com" && p.API != "https://gitlab.com/api/v4" {
			t.Errorf("the remote %q chose the API %q", remote, p.API)
		}
	})
}

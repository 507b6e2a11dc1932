package checking

import (
	"encoding/base64"
	"strings"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/git"
)

// Authorize returns a forge's token as git credentials if url is on that forge's
// server, whatever a remote or a file says, and otherwise none.
func Authorize(server string, access forge.Access, url string) git.Source {
	user, token := "x-access-token", access.Token
	if token == "" {
		user, token = "gitlab-ci-token", access.JobToken
	}
	home := strings.TrimRight(server, "/") + "/"
	if token == "" || server == "" || !strings.HasPrefix(url, home) {
		return git.Source{}
	}
	return git.Source{Header: "Authorization: Basic " + base64.StdEncoding.EncodeToString([]byte(user+":"+token)), HeaderURL: home}
}

package learn

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/connect"
)

func TestASilentForgeEndsTheRun(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/1") {
			t.Errorf("%s was asked for after the forge fell silent", r.URL.Path)
		}
		<-r.Context().Done()
	}))
	defer server.Close()
	client, err := connect.To(forge.Project{Kind: forge.GitLab, API: server.URL + "/api/v4", Path: "acme/shop"}, forge.Access{Timeout: 10 * time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	commanded := []history.Thread{{Comments: []history.Comment{{Body: "/lore retire no-wall it is gone"}}}}
	r := &run{
		Options: Options{Client: client, Kind: forge.GitLab},
		book:    &checking.Rulebook{Memory: &memory.Memory{}},
		changes: []history.Change{{Number: 1, Threads: commanded}, {Number: 2, Threads: commanded}},
	}
	if err := r.takeCommands(t.Context()); err == nil || !strings.Contains(err.Error(), "again later") {
		t.Errorf("got %v; want the run to end, with the way out", err)
	}
}

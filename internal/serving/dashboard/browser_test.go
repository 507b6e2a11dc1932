//go:build realtools

package dashboard

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/lore/lore/rules"
)

func TestRealBrowser(t *testing.T) {
	repo, reviews := shop(t)
	page := build(t, repo.Dir, reviews)
	for i := range 16 {
		page.Entries = append(page.Entries, &Entry{Convention: rules.Convention{ID: fmt.Sprint("old-", i), Status: rules.Retired, Rule: &rules.Rule{}}})
	}
	file := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(file, []byte(render(t, page.HTML)), 0o644); err != nil {
		t.Fatal(err)
	}
	b := startBrowser(t)
	b.call("Emulation.setDeviceMetricsOverride", `{"width": 320, "height": 700, "deviceScaleFactor": 1, "mobile": true}`)
	b.call("Page.navigate", fmt.Sprintf(`{"url": %q}`, "file://"+file))
	for b.eval(`location.protocol + document.readyState`) != "file:complete" {
		time.Sleep(50 * time.Millisecond)
	}

	const shown = `[...document.querySelectorAll("details")].filter(e => e.checkVisibility()).map(e => e.id).join(" ")`
	choose := func(id, value string) {
		b.eval(fmt.Sprintf(`{const e = document.getElementById(%q); e.value = %q; e.dispatchEvent(new Event("input", {bubbles: true}))}`, id, value))
	}
	equal(t, "a long list at first", b.eval(shown+`.split(" ").length`), "10")
	b.eval(`document.getElementById("all").click()`)
	equal(t, "a long list unfolded", b.eval(shown+`.split(" ").length`), "20")
	b.eval(`document.getElementById("words").focus()`)
	b.call("Input.insertText", `{"text": "Reviewer-2 spaces"}`)
	equal(t, "filtered by words", b.eval(shown), "c-no-tabs")
	equal(t, "the count", b.eval(`document.getElementById("shown").innerText`), "1 of 20 shown")
	choose("tier", "judgment")
	equal(t, "the note that nothing fits", b.eval(`document.getElementById("nothing").checkVisibility()`), "true")
	choose("words", "")
	equal(t, "filtered by tier", b.eval(shown), "c-plain-names")
	choose("tier", "")
	choose("status", "proposed")
	equal(t, "filtered by status", b.eval(shown), "c-short-title")
	b.eval(`document.querySelector('a[href="#c-no-xxx"]').click()`)
	equal(t, "a link to a hidden convention opens it", b.eval(`document.querySelector("#c-no-xxx blockquote").checkVisibility()`), "true")

	equal(t, "the quote", b.eval(`document.querySelector("#c-no-xxx blockquote").innerText.split("\n")[0]`), hostile)
	equal(t, "what the quote did", b.eval(`[document.title == "ran", document.images.length, document.scripts.length]`), "false,0,1")
	b.eval(`document.body.append(Object.assign(document.createElement("script"), {text: "window.ran = true"}))`)
	equal(t, "a script that the policy does not name", b.eval(`window.ran`), "undefined")

	b.eval(`document.querySelectorAll("details").forEach(e => e.open = true)`)
	equal(t, "the width on a phone", b.eval(`document.documentElement.scrollWidth`), "320")
	for scheme, want := range map[string]string{"light": "true,false", "dark": "false,true"} {
		b.call("Emulation.setEmulatedMedia", fmt.Sprintf(`{"features": [{"name": "prefers-color-scheme", "value": %q}]}`, scheme))
		equal(t, "which of page and ink is bright in "+scheme,
			b.eval(`["backgroundColor", "color"].map(key => getComputedStyle(document.body)[key].match(/\d+/) > 128)`), want)
	}
}

// A browser is one tab of headless Chromium, driven over the DevTools pipe.
type browser struct {
	t       *testing.T
	in      *os.File
	out     *bufio.Reader
	calls   int
	session string
}

// A result has the fields of every answer that the test reads.
type result struct {
	TargetID, SessionID string
	Result              struct{ Value string }
	ExceptionDetails    json.RawMessage
}

func startBrowser(t *testing.T) *browser {
	pipe := func() (r, w *os.File) {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = r.Close(), w.Close() })
		return r, w
	}
	commands, in := pipe()
	out, answers := pipe()
	// Not t.TempDir: Chromium's helpers may still write while it is removed.
	profile, err := os.MkdirTemp("", "lore-chromium-")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	cmd := exec.CommandContext(ctx, "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 { // Chromium does not start as root with its sandbox.
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	cmd.Args, cmd.ExtraFiles = append(cmd.Args, "about:blank"), []*os.File{commands, answers}
	t.Cleanup(func() {
		_, _ = in.Close(), cmd.Wait() // It exits when its pipe closes.
		cancel()
		_ = os.RemoveAll(profile)
	})
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_ = answers.Close() // So that a crash ends the reading.

	b := &browser{t: t, in: in, out: bufio.NewReader(out)}
	tab := b.call("Target.createTarget", `{"url": "about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", fmt.Sprintf(`{"targetId": %q, "flatten": true}`, tab)).SessionID
	return b
}

func (b *browser) call(method, params string) result {
	b.t.Helper()
	b.calls++
	if _, err := fmt.Fprintf(b.in, `{"id": %d, "sessionId": %q, "method": %q, "params": %s}`+"\x00", b.calls, b.session, method, params); err != nil {
		b.t.Fatal(err)
	}
	for {
		var answer struct {
			ID     int
			Result result
			Error  json.RawMessage
		}
		message, err := b.out.ReadBytes(0)
		if err == nil {
			err = json.Unmarshal(message[:len(message)-1], &answer)
		}
		if err != nil || answer.Error != nil || answer.Result.ExceptionDetails != nil {
			b.t.Fatalf("%s %s: %v: %s", method, params, err, message)
		}
		if answer.ID == b.calls {
			return answer.Result
		}
	}
}

// eval runs code in the page and returns its value as a string.
func (b *browser) eval(code string) string {
	b.t.Helper()
	return b.call("Runtime.evaluate", `{"expression": `+strconv.Quote("String(eval("+strconv.Quote(code)+"))")+`}`).Result.Value
}

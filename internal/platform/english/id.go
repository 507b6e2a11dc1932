package english

import (
	"fmt"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

const maxID = 60

var (
	hump    = lazy.Regexp(`([a-z0-9])([A-Z])`)
	notInID = lazy.Regexp(`[^a-z0-9]+`)
)

// ID joins words into the id of a convention: "no", "ioutil.ReadAll" gives no-ioutil-readall.
// Text in another script gets an id made from its first bytes.
func ID(words ...string) string {
	text := strings.Join(words, " ")
	id := strings.Trim(notInID().ReplaceAllString(strings.ToLower(text), "-"), "-")
	if id == "" && text != "" {
		return fmt.Sprintf("convention-%.4x", text)
	}
	return strings.TrimRight(id[:min(len(id), maxID)], "-")
}

// SplitHumps puts a space between the words of each camel-case name in a text.
func SplitHumps(text string) string { return hump().ReplaceAllString(text, "$1 $2") }

package discover

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
)

func TestOneWordForTwoRequestsGivesTwoRules(t *testing.T) {
	var h reviews
	for i, name := range []string{"path", "user", "limit"} {
		file := fmt.Sprint("src/Store", i, ".java")
		h.say("final", file, "        String "+name+" = next();", "        final String "+name+" = next();")
		h.say("final", file, "    void put(String "+name+") {", "    void put(final String "+name+") {")
	}
	result := h.find(t, Options{})
	for id, want := range map[string]string{"java-final-locals": "t1 t3 t5", "java-final-parameters": "t2 t4 t6"} {
		if p := proposal(t, result, id); threads(p.Evidence) != want || p.Tier != rules.Mechanical {
			t.Errorf("%s is %s, from %s; want mechanical, from %s", id, p.Tier, threads(p.Evidence), want)
		}
	}
}

func TestAWholeCommitMessageIsReadFromTheClone(t *testing.T) {
	r := gittest.New(t)
	var h reviews
	for i := range 3 {
		// Each comment is on the subject, so the history holds nothing of the body.
		subject, files := fmt.Sprint("Add part ", i), map[string]string{fmt.Sprint("part", i): "x\n"}
		change := h.say("Please wrap the body of the commit message.", history.CommitMessage, subject, subject)
		change.Threads[0].Commit = r.Commit(subject+"\n\n"+strings.Repeat("word ", 30)+"end.", files)
	}
	if p := proposal(t, h.find(t, Options{Repo: r.Open()}), "commit-body-wrap"); p.Judge != nil || p.Support.Caught != 3 {
		t.Errorf("got a %s convention that fires at %d of 3 comments", p.Tier, p.Support.Caught)
	}
}

func TestARuleOnTextAlsoCoversTheKindsOfFileThatKeepIt(t *testing.T) {
	var h reviews
	files := map[string]string{}
	for i := range 5 {
		h.say("trailing whitespace", fmt.Sprint("app/", i, ".py"), fmt.Sprint("total = ", i, " "), fmt.Sprint("total = ", i))
		files[fmt.Sprint("run/", i, ".sh")], files[fmt.Sprint("etc/", i, ".yaml")] = "true\n", "a: 1 \n"
	}
	p := proposal(t, h.find(t, Options{Repo: repoWith(t, files)}), "no-trailing-whitespace")
	if !fires(t, p, "b.py", "a = 1 \n") || !fires(t, p, "b.sh", "true \n") || fires(t, p, "b.yaml", "a: 1 \n") {
		t.Errorf("got the paths %v without %v; want Python and shell, and not YAML", p.Paths, p.Exclude)
	}
}

func TestARuleOnTextCoversEveryKindOfFileInWhichItWasMended(t *testing.T) {
	var h reviews
	for i, kind := range append(slices.Repeat([]string{".py"}, 12), ".sh") {
		h.say("trailing whitespace", fmt.Sprint("app/", i, kind), fmt.Sprint("total=", i, " "), fmt.Sprint("total=", i))
	}
	if p := proposal(t, h.find(t, Options{}), "no-trailing-whitespace"); !p.Covers("b.sh") || p.Covers("b.yaml") {
		t.Errorf("got the paths %v; want Python and shell", p.Paths)
	}
}

func TestARuleIsNotStretchedToALanguageThatItLeavesOut(t *testing.T) {
	var h reviews
	for i := range 3 {
		for _, file := range []string{"a.py", "a.go"} {
			h.say("Use spaces, not tabs.", file, fmt.Sprint("\ttotal = ", i), fmt.Sprint("    total = ", i))
		}
	}
	if p := proposal(t, h.find(t, Options{}), "indent-with-spaces"); !p.Covers("b.py") || p.Covers("b.go") {
		t.Errorf("got the paths %v; want Python, and not Go", p.Paths)
	}
}

func TestTheScriptOfAVueFileIsReadAsCode(t *testing.T) {
	var h reviews
	for i := range 3 {
		line := fmt.Sprintf("    if (item%d == last) {", i)
		thread := &h.say("Use strict equality.", "src/List.vue", line, strings.Replace(line, "==", "===", 1)).Threads[0]
		thread.Line, thread.DiffHunk = 5, "@@ -0,0 +1,5 @@\n+</template>\n+<script>\n+export default {\n+  created() {\n+"+line
	}
	if p := proposal(t, h.find(t, Options{}), "js-strict-equality"); p.Judge != nil || p.Support.Caught != 3 {
		t.Errorf("got a %s convention that fires at %d of 3 comments", p.Tier, p.Support.Caught)
	}
}

package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/connect"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

const deadline = 30 * time.Second

var tokenNeeds = map[forge.Kind]string{
	forge.GitLab: "Set LORE_TOKEN to a token with the scope api and the role Developer.",
	forge.GitHub: "Set LORE_TOKEN to a token with statuses: write and pull-requests: read.",
}

func probeToken(ctx context.Context, project *checking.Project, o DoctorOptions) Probe {
	const name = "token"
	at, access, err := o.Forge(project)
	if err != nil {
		return Probe{name, Missing, "no forge is known, so there is no commit status and no `lore mine`", strings.TrimSuffix(err.Error(), ".") + "."}
	}
	where := at.Path + " on " + at.Kind.Name()
	if access.Token == "" {
		return Probe{name, Missing, "none for " + where + ": the exit code carries the verdict, with no commit status", tokenNeeds[at.Kind]}
	}
	client, err := connect.To(at, access)
	if err != nil {
		return Probe{name, Broken, err.Error(), "Check LORE_FORGE_URL."}
	}
	ctx, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	role, known, err := client.OwnRole(ctx)
	switch {
	case forge.Denied(err):
		return Probe{name, Broken, fmt.Sprintf("it does not open %s (%v)", where, err), tokenNeeds[at.Kind]}
	case err != nil:
		return Probe{name, Broken, err.Error(), "Check the network and LORE_FORGE_URL, and try again."}
	case !known:
		return Probe{name, OK, "it reads " + where + "; the forge does not say whether it may post, which the first check will show", ""}
	case role < forge.Write:
		return Probe{name, Missing, "it reads " + where + ", but may not post a commit status", tokenNeeds[at.Kind]}
	}
	return Probe{name, OK, "its account may write to " + where, ""}
}

func probeModel(ctx context.Context, client *llm.Client, book *rules.Book, nonce int) Probe {
	const (
		name = "model"
		fix  = "Set GEMINI_API_KEY, or LORE_MODEL_URL for an OpenAI-compatible server; or run `lore graduate`."
	)
	judged := running(book, func(c rules.Convention) bool { return c.Judge != nil })
	switch {
	case !client.Configured() && judged == "":
		return Probe{name, OK, "none is set, and no convention needs one", ""}
	case !client.Configured() && book.Config.Model.Required:
		return Probe{name, Broken, "none is set, and the configuration requires one for " + judged, fix}
	case !client.Configured():
		return Probe{name, Missing, "none is set, so checks skip " + judged, fix}
	}
	_, _, err := llm.Ask[struct{ Ready bool }](ctx, client, llm.Request{
		Prompt: "Answer that you are ready.", Schema: llm.Object(llm.Bool("true").Named("ready")), MaxTokens: 32, Sample: nonce,
	})
	switch {
	case errors.Is(err, llm.ErrBudget):
		return Probe{name, Broken, err.Error(), "Raise model.budget_usd in .lore/config.yaml."}
	case errors.Is(err, llm.ErrUnusable):
		return Probe{name, Broken, err.Error(), "The server was reached. Name a model that can answer in JSON, in LORE_MODEL."}
	case err != nil:
		return Probe{name, Broken, err.Error(), "Check the key, the address, and the model's name in LORE_MODEL or .lore/config.yaml."}
	}
	return Probe{name, OK, cmp.Or(client.Model().Name, "the server's model") + " answers", ""}
}

// probeGo runs a typed rule on a line that needs the standard library.
func probeGo(ctx context.Context, types check.Types, book *rules.Book) Probe {
	const name = "Go"
	set, err := check.Compile([]rules.Convention{{
		ID: "probe", Rule: &rules.Rule{Pattern: rules.Strings{"_ = $x"}, Where: `implements(x, "error")`},
		Examples: []rules.Example{{Bad: &rules.Sample{Snippet: "_ = io.EOF"}}},
	}})
	var trials []check.Trial
	if err == nil {
		trials, err = set.Test(ctx, check.Options{Types: types})
	}
	if err == nil && trials[0].Outcome == check.Held {
		return Probe{name, OK, "types load", ""}
	} else if err == nil {
		err = errors.New(trials[0].Detail)
	}
	needy := running(book, func(c rules.Convention) bool { return needsTypes(ctx, c) })
	if needy == "" {
		return Probe{name, Missing, fmt.Sprintf("types do not load (%v), which only typed rules need", err), "Put Go on PATH before you add one."}
	}
	return Probe{name, Broken, fmt.Sprintf("types do not load (%v), so checks skip %s", err, needy), "Put Go on PATH; in CI, use an image that has it."}
}

// needsTypes goes by a rule's text, and then by its examples: whether an analyzer asks for types shows only when it runs.
func needsTypes(ctx context.Context, c rules.Convention) bool {
	if c.Rule == nil || c.Rule.Kind() != rules.AnalyzerRule {
		return c.Rule != nil && (strings.Contains(c.Rule.Where, ".type") || strings.Contains(c.Rule.Where, "implements("))
	}
	set, err := check.Compile([]rules.Convention{c})
	if err != nil {
		return false
	}
	trials, _ := set.Test(ctx, check.Options{}) // It fails only when interrupted.
	return slices.ContainsFunc(trials, func(t check.Trial) bool { return t.Outcome == check.Broken })
}

// running lists the conventions that run and pass a test.
func running(book *rules.Book, test func(rules.Convention) bool) string {
	var ids []string
	for _, c := range book.Conventions {
		if c.Runs() && test(c) {
			ids = append(ids, c.ID)
		}
	}
	return strings.Join(ids, ", ")
}

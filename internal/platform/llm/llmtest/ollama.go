package llmtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// Ollama says how a [Server] departs from OpenAI, as Ollama does.
type Ollama struct {
	Models   []string // any other is a 404
	Context  int      // if set, a prompt of this many tokens or more is cut without a word
	Halves   bool     // as in newer releases, a cut prompt fills half of the context
	Thoughts int      // tokens spent before the answer, which count against max_tokens
	Stubborn bool     // the model cannot be told not to think
}

// BeOllama makes the OpenAI side of a server behave as Ollama. Call it before the first request.
func (s *Server) BeOllama(o Ollama) { s.ollama = &o }

func (o *Ollama) list(w http.ResponseWriter) {
	var items []string
	for _, name := range o.Models {
		items = append(items, fmt.Sprintf(`{"id":%q}`, name))
	}
	fmt.Fprintf(w, `{"data":[%s]}`, strings.Join(items, ","))
}

func (o *Ollama) reply(w http.ResponseWriter, call Call, reply Reply) string {
	var in struct {
		MaxTokens int    `json:"max_tokens"`
		Effort    string `json:"reasoning_effort"`
	}
	_ = json.Unmarshal([]byte(call.Body), &in) // It has been parsed once.
	thoughts := o.Thoughts
	switch {
	case !slices.Contains(o.Models, call.Model):
		return openAIReply(w, call, Reply{Status: http.StatusNotFound, Text: fmt.Sprintf("model '%s' not found", call.Model)})
	case in.Effort == "none" && o.Stubborn:
		return openAIReply(w, call, Reply{Status: http.StatusBadRequest, Text: `invalid think value "none"`})
	case in.Effort == "none":
		thoughts = 0
	}
	read := call.inputTokens()
	if o.Context > 0 && read >= o.Context {
		read = o.Context
		if o.Halves {
			read = o.Context/2 + 2
		}
	}
	text, finish, written := reply.Text, "stop", thoughts+reply.outputTokens()
	if written > in.MaxTokens {
		text, finish, written = "", "length", in.MaxTokens
	}
	return fmt.Sprintf(`{"choices":[{"message":{"content":%s,"reasoning":%q},"finish_reason":%q}],"usage":{"prompt_tokens":%d,"completion_tokens":%d}}`,
		JSON(text).Text, strings.Repeat("hm ", thoughts), finish, read, written)
}

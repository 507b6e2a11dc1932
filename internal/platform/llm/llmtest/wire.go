package llmtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
)

type content struct{ Parts []struct{ Text string } }

func (c content) text() (text string) {
	for _, part := range c.Parts {
		text += part.Text
	}
	return text
}

// request has the fields of every endpoint.
type request struct {
	Model    string
	Messages []struct{ Role, Content string }
	Input    []string

	SystemInstruction content
	Contents          []content
	Content           content
	Requests          []struct{ Content content }
	GenerationConfig  struct {
		ThinkingConfig struct{ ThinkingLevel string }
	}
}

// parse returns a call, and an error reply if a real server would refuse it.
func parse(r *http.Request, body []byte) (Call, Reply) {
	call := Call{Path: r.URL.Path, Body: string(body)}
	var in request
	if err := json.Unmarshal(body, &in); err != nil {
		return call, Reply{Status: http.StatusBadRequest, Text: err.Error()}
	}
	call.Model, call.Texts, call.System = in.Model, in.Input, in.SystemInstruction.text()
	for _, m := range in.Messages {
		if m.Role == "system" {
			call.System += m.Content
		} else {
			call.Prompt += m.Content
		}
	}
	for _, c := range in.Contents {
		call.Prompt += c.text()
	}
	for _, item := range in.Requests {
		call.Texts = append(call.Texts, item.Content.text())
	}
	if strings.HasSuffix(call.Path, ":embedContent") {
		call.Texts = []string{in.Content.text()}
	}

	bearer := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	if call.Path == "/v1/chat/completions" || call.Path == "/v1/embeddings" {
		if bearer != "" && bearer != Key {
			return call, Reply{Status: http.StatusUnauthorized, Text: "Incorrect API key provided: " + bearer}
		}
		return call, Reply{}
	}
	call.Model, _, _ = strings.Cut(path.Base(call.Path), ":")
	switch {
	case !strings.Contains(call.Path, "/models/"):
		return call, Reply{Status: http.StatusNotFound, Text: "no such endpoint"}
	case r.Header.Get("X-Goog-Api-Key") != Key && bearer != Key:
		return call, Reply{Status: http.StatusBadRequest, Text: "API key not valid: " + r.Header.Get("X-Goog-Api-Key")}
	case len(call.Texts) > 100:
		return call, Reply{Status: http.StatusBadRequest, Text: "at most 100 requests can be in one batch"}
	case itemBudget(call.Body) > 100:
		return call, Reply{Status: http.StatusBadRequest, Text: "Request contains an invalid argument."}
	case strings.HasPrefix(call.Model, "gemini-2") && in.GenerationConfig.ThinkingConfig.ThinkingLevel != "":
		return call, Reply{Status: http.StatusBadRequest, Text: "thinking level is not supported for this model"}
	}
	return call, Reply{}
}

var maxItems = regexp.MustCompile(`"maxItems":(\d+)`)

// itemBudget multiplies a schema's limits on lists. Gemini refuses too large a product, and does not say where that starts.
func itemBudget(body string) float64 {
	product := 1.0
	for _, match := range maxItems.FindAllStringSubmatch(body, -1) {
		n, _ := strconv.ParseFloat(match[1], 64)
		product *= n
	}
	return product
}

func (c Call) inputTokens() int {
	return (len(c.System)+len(c.Prompt)+len(strings.Join(c.Texts, "")))/4 + 1
}

func (r Reply) outputTokens() int { return len(r.Text)/4 + 1 }

// vectors formats each text's index and vector.
func (c Call) vectors(format string) string {
	items := make([]string, len(c.Texts))
	for i, text := range c.Texts {
		items[i] = fmt.Sprintf(format, i, vector(text))
	}
	return "[" + strings.Join(items, ",") + "]"
}

func geminiReply(w http.ResponseWriter, call Call, reply Reply) string {
	text, finish := JSON(reply.Text).Text, "STOP"
	switch {
	case reply.Status != 0:
		var details []string
		if reply.RetryAfter > 0 {
			details = append(details, fmt.Sprintf(`{"@type":"type.googleapis.com/google.rpc.RetryInfo","retryDelay":"%gs"}`, reply.RetryAfter.Seconds()))
		}
		if reply.DailyQuota {
			details = append(details, `{"@type":"type.googleapis.com/google.rpc.QuotaFailure","violations":[{"quotaId":"GenerateRequestsPerDayPerProjectPerModel"}]}`)
		}
		w.WriteHeader(reply.Status)
		return fmt.Sprintf(`{"error":{"code":%d,"message":%s,"details":[%s]}}`, reply.Status, text, strings.Join(details, ","))
	case strings.HasSuffix(call.Path, ":embedContent"):
		return `{"embedding":{"values":` + vector(call.Texts[0]) + "}}"
	case call.Texts != nil:
		return `{"embeddings":` + call.vectors(`{"values":%[2]s}`) + "}"
	case reply.Blocked:
		return `{"promptFeedback":{"blockReason":"PROHIBITED_CONTENT"}}`
	case reply.Cut:
		finish = "MAX_TOKENS"
	}
	return fmt.Sprintf(`{"candidates":[{"content":{"role":"model","parts":[{"text":%s}]},"finishReason":%q}],`+
		`"usageMetadata":{"promptTokenCount":%d,"candidatesTokenCount":%d}}`, text, finish, call.inputTokens(), reply.outputTokens())
}

func openAIReply(w http.ResponseWriter, call Call, reply Reply) string {
	text, finish := JSON(reply.Text).Text, "stop"
	usage := fmt.Sprintf(`"usage":{"prompt_tokens":%d,"completion_tokens":%d}`, call.inputTokens(), reply.outputTokens())
	switch {
	case reply.Status != 0:
		code := "error"
		if reply.DailyQuota {
			code = "insufficient_quota"
		}
		if reply.RetryAfter > 0 {
			w.Header().Set("Retry-After", fmt.Sprint(reply.RetryAfter.Seconds()))
		}
		w.WriteHeader(reply.Status)
		return fmt.Sprintf(`{"error":{"message":%s,"code":%q}}`, text, code)
	case call.Texts != nil:
		return `{"data":` + call.vectors(`{"index":%d,"embedding":%s}`) + "," + usage + "}"
	case reply.Blocked:
		text = `null,"refusal":"I cannot help with that."`
	case reply.Cut:
		finish = "length"
	}
	return fmt.Sprintf(`{"choices":[{"message":{"role":"assistant","content":%s},"finish_reason":%q}],%s}`, text, finish, usage)
}

package forge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

// An Error is a forge's refusal of a request. Both clients report refusals so.
type Error struct {
	Status  int
	Message string
	Causes  []string  // GitHub's errors[], each as "FIELD: MESSAGE"
	RetryAt time.Time // set for a rate limit: when it is worth asking again
}

func (e *Error) Error() string {
	if !e.RetryAt.IsZero() {
		return "rate limit reached until " + e.RetryAt.UTC().Format("15:04:05 UTC")
	}
	text := fmt.Sprintf("%d %s", e.Status, http.StatusText(e.Status))
	if e.Message != "" && e.Message != text {
		text += ": " + e.Message
	}
	if len(e.Causes) > 0 {
		text += " (" + Fit(strings.Join(e.Causes, "; "), 300) + ")"
	}
	return text
}

// A silence says that a request ran out of time.
type silence string

func (s silence) Error() string { return string(s) }
func (s silence) Unwrap() error { return context.DeadlineExceeded }

// Refused reports whether err is a refusal with one of the HTTP statuses, and no rate limit.
func Refused(err error, statuses ...int) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.RetryAt.IsZero() && slices.Contains(statuses, e.Status)
}

// Denied reports whether the token may not do what was asked. Forges answer
// 404 for what a token may not see.
func Denied(err error) bool {
	return Refused(err, http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound)
}

// Limited reports whether err is a rate limit that outlasted the client's patience.
func Limited(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && !e.RetryAt.IsZero()
}

// Wrap names the operation that failed, in place of the URL that net/http puts first.
func Wrap(err error, operation string) error {
	if err == nil {
		return nil
	}
	if u, ok := errors.AsType[*url.Error](err); ok {
		err = u.Err
	}
	if _, worded := errors.AsType[silence](err); !worded && errors.Is(err, context.DeadlineExceeded) {
		err = silence("the forge gave no answer in time")
	}
	return fmt.Errorf("%s: %w", operation, err)
}

// refusal reads an error reply. GitLab's message is a string or an object, and a proxy's is HTML.
func refusal(status int, body []byte) *Error {
	var reply struct {
		Message json.RawMessage `json:"message"`
		Error   string          `json:"error"`
		Errors  json.RawMessage `json:"errors"`
	}
	if json.Unmarshal(body, &reply) != nil {
		return &Error{Status: status}
	}
	message := reply.Error
	if len(reply.Message) > 0 && json.Unmarshal(reply.Message, &message) != nil {
		message = string(reply.Message)
	}
	return &Error{Status: status, Message: Fit(message, 200), Causes: causes(reply.Errors)}
}

// causes reads GitHub's errors[], whose items are objects or plain strings.
func causes(list json.RawMessage) (texts []string) {
	var objects []struct{ Field, Code, Message string }
	if json.Unmarshal(list, &objects) != nil {
		_ = json.Unmarshal(list, &texts) // Any other shape names no cause.
		return texts
	}
	for _, o := range objects {
		texts = append(texts, strings.TrimPrefix(o.Field+": "+cmp.Or(o.Message, o.Code), ": "))
	}
	return texts
}

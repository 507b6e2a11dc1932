package forge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
)

// A Graph is a forge's GraphQL API, for the little that its REST API lacks.
type Graph struct {
	client     *http.Client
	url, token string
}

// NewGraph returns the GraphQL API that stands beside the REST API at api.
func NewGraph(client *http.Client, api, token string) Graph {
	root := strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(api, "/"), "/v3"), "/v4")
	return Graph{client: client, url: root + "/graphql", token: token}
}

// Query sends a query, or a mutation that is safe to repeat, and returns its data.
func Query[Data, Variables any](ctx context.Context, g Graph, query string, variables Variables) (data Data, err error) {
	body, err := json.Marshal(struct {
		Query     string    `json:"query"`
		Variables Variables `json:"variables"`
	}{query, variables})
	if err != nil {
		return data, err
	}
	req, err := http.NewRequestWithContext(Repeatable(ctx), http.MethodPost, g.url, bytes.NewReader(body))
	if err != nil {
		return data, err
	}
	req.Header.Set("Authorization", "Bearer "+g.token)
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("User-Agent", "lore")
	resp, err := g.client.Do(req)
	if err != nil {
		return data, err
	}
	defer resp.Body.Close()
	var reply struct {
		Data   *Data
		Errors []struct{ Type, Message string }
	}
	// Failures arrive with the status 200.
	switch err := json.NewDecoder(resp.Body).Decode(&reply); {
	case err != nil:
		return data, err
	case len(reply.Errors) > 0 && reply.Errors[0].Type == "FORBIDDEN":
		return data, &Error{Status: http.StatusForbidden, Message: Fit(reply.Errors[0].Message, 200)}
	case len(reply.Errors) > 0:
		return data, errors.New(Fit(reply.Errors[0].Message, 200))
	case reply.Data == nil:
		return data, errors.New("the reply has no data")
	}
	return *reply.Data, nil
}

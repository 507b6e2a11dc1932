package forge

import (
	"compress/gzip"
	"context"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const secret = "secret-0123456789"

// call sends one request through the client, and returns its waits, how often the server was asked, and its error.
func call(ctx context.Context, t *testing.T, method string, access Access, serve func(w http.ResponseWriter, r *http.Request, n int32)) (waits []time.Duration, asked int32, err error) {
	t.Helper()
	var count atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { serve(w, r, count.Add(1)) }))
	defer server.Close()
	access.Token = secret
	access.Sleep = func(_ context.Context, d time.Duration) error {
		waits = append(waits, d.Round(10*time.Second))
		return nil
	}
	client, err := NewHTTPClient(server.URL, access)
	if err != nil {
		t.Fatal(err)
	}
	req, _ := http.NewRequestWithContext(ctx, method, server.URL, strings.NewReader("{}"))
	req.Header.Set("Private-Token", secret)
	resp, err := client.Do(req)
	if err == nil {
		resp.Body.Close()
	}
	return waits, count.Load(), err
}

func TestRefusals(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("followed a redirect to another origin") }))
	defer elsewhere.Close()
	tests := []struct {
		name, method string
		serve        http.HandlerFunc
		asked        int32
		want         string
	}{
		{"redirect elsewhere", "GET", http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP, 1, "another host"},
		{"write turned into a read", "POST", http.RedirectHandler("/new", http.StatusMovedPermanently).ServeHTTP, 1, "redirected a write"},
		{"echoed token", "GET", func(w http.ResponseWriter, r *http.Request) {
			http.Error(w, `{"message":"bad `+r.Header.Get("Private-Token")+`\n::error"}`, http.StatusUnauthorized)
		}, 1, "401 Unauthorized: bad [token] ::error"},
		{"object as message", "POST", func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"message":{"name":["taken"]}}`, http.StatusBadRequest)
		}, 1, "taken"},
		{"reads are retried", "GET", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "<html>", http.StatusBadGateway) }, attempts, "502"},
		{"writes are not", "POST", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "<html>", http.StatusBadGateway) }, 1, "502"},
		{"endless reply", "GET", func(w http.ResponseWriter, _ *http.Request) {
			for chunk, err := make([]byte, 1<<20), error(nil); err == nil; {
				_, err = w.Write(chunk)
			}
		}, 1, "larger than 32 MiB"},
		{"endless once unzipped", "GET", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
			for chunk, err := make([]byte, 1<<20), error(nil); err == nil; {
				_, err = zipped.Write(chunk)
			}
		}, 1, "larger than 32 MiB"},
		{"countless records", "GET", func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, "["+strings.Repeat("{},", maxValues+1)+"{}]")
		}, 1, "500,000 values"},
		{"as many commas in a comment", "GET", func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, `["\"`+strings.Repeat(",", maxValues+1)+`"]`)
		}, 1, "<nil>"},
	}
	for _, tt := range tests {
		_, asked, err := call(t.Context(), t, tt.method, Access{}, func(w http.ResponseWriter, r *http.Request, _ int32) { tt.serve(w, r) })
		if asked != tt.asked || !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("%s: asked %d times, then %v; want %d and %q", tt.name, asked, err, tt.asked, tt.want)
		}
	}
}

func TestDeadline(t *testing.T) {
	_, _, err := call(t.Context(), t, "POST", Access{Timeout: 20 * time.Millisecond}, func(w http.ResponseWriter, r *http.Request, _ int32) {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	if !strings.Contains(fmt.Sprint(err), "gave no answer in 20ms") {
		t.Errorf("a stalled reply: %v", err)
	}
}

func TestRateLimits(t *testing.T) {
	tests := []struct {
		name   string
		status int
		header map[string]string
		want   string
	}{
		{"Retry-After", 429, map[string]string{"Retry-After": "30"}, "[30s]"},
		{"secondary", 403, map[string]string{"Retry-After": "90"}, "[1m30s]"},
		{"reset", 403, map[string]string{"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": fmt.Sprint(time.Now().Unix() + 122)}, "[2m0s]"},
		{"no hint", 429, nil, "[1m0s]"},
	}
	for _, tt := range tests {
		serve := func(w http.ResponseWriter, _ *http.Request, n int32) {
			if n == 1 {
				for name, value := range tt.header {
					w.Header().Set(name, value)
				}
				w.WriteHeader(tt.status)
			}
		}
		if waits, _, err := call(t.Context(), t, "POST", Access{Patience: time.Hour}, serve); err != nil || fmt.Sprint(waits) != tt.want {
			t.Errorf("%s: waited %v, then %v; want %s", tt.name, waits, err, tt.want)
		}
		if _, _, err := call(t.Context(), t, "GET", Access{Patience: time.Second}, serve); !Limited(err) || Denied(err) {
			t.Errorf("%s, without patience: %v", tt.name, err)
		}
	}
	_, _, err := call(t.Context(), t, "GET", Access{Patience: time.Minute}, func(w http.ResponseWriter, _ *http.Request, _ int32) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	if !Limited(err) {
		t.Errorf("a limit that never lifts: %v", err)
	}
}

func TestPrivateCA(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer server.Close()
	file := filepath.Join(t.TempDir(), "ca.pem")
	if err := os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, ca := range []string{file, ""} {
		client, err := NewHTTPClient(server.URL, Access{CAFile: ca})
		if err != nil {
			t.Fatal(err)
		}
		resp, err := client.Get(server.URL)
		if err == nil {
			resp.Body.Close()
		}
		if (err == nil) != (ca != "") {
			t.Errorf("with CA file %q: %v", ca, err)
		}
	}
}

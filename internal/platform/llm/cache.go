package llm

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync"
	"time"

	"github.com/lore/lore/internal/platform/disk"
)

// CacheConfig says where answers are kept and what vouches for them.
//
// The folder is not trusted: CI may restore it inside the checkout, where a
// change can commit files. An entry counts only if it carries a MAC, over its
// name and its value, that was made with a secret the change does not hold.
type CacheConfig struct {
	Dir      string // absolute; if empty, nothing is kept
	Checkout string // if Dir is inside it, no symbolic link may lead out of it

	// The secret is the first of these that is too long to be a placeholder
	// such as "EMPTY": Secret, the model's key, the contents of SecretFile.
	Secret     string
	SecretFile string // made on first use; ignored if it is inside Dir or Checkout
}

const (
	cacheVersion  = 1
	cacheFolder   = "answers"
	cacheLifetime = 90 * 24 * time.Hour
	minSecretSize = 20
)

type entry struct {
	Version int             `json:"version"`
	MAC     string          `json:"mac"`
	Value   json.RawMessage `json:"value"`
}

// Recall returns what [Remember] stored under a key, for the same server.
func Recall[T any](c *Client, key ...string) (value T, ok bool) {
	data := c.cache.get(c.scoped(key))
	ok = data != nil && json.Unmarshal(data, &value) == nil
	return value, ok
}

// Remember stores a value that was derived from answers. A failure to store it becomes a note.
func Remember[T any](c *Client, value T, key ...string) {
	if data, err := json.Marshal(value); err == nil {
		c.cache.put(c.scoped(key), data)
	}
}

func (c *Client) scoped(key []string) []string {
	scope := []string{string(c.config.Protocol), c.config.URL}
	if c.config.Protocol == OpenAI {
		scope = append(scope, "whole prompt") // Entries without this may answer a prompt that the server cut.
	}
	return append(scope, key...)
}

type cache struct {
	root, folder string
	secret       func() []byte // nil bytes if nothing can be kept
	note         func(string)
	pruned       sync.Once
}

func newCache(config CacheConfig, modelKey string, note func(string)) *cache {
	c := &cache{root: config.Dir, folder: cacheFolder, note: note}
	if rel, ok := within(config.Checkout, config.Dir); ok {
		c.root, c.folder = config.Checkout, path.Join(rel, cacheFolder)
	}
	c.secret = sync.OnceValue(func() []byte {
		if config.Dir == "" {
			return nil
		}
		for _, secret := range []string{config.Secret, modelKey} {
			if len(secret) >= minSecretSize {
				return []byte(secret)
			}
		}
		secret := config.storedSecret()
		if len(secret) < minSecretSize {
			note(fmt.Sprintf("the model's answers are not cached, because no secret vouches for them; set LORE_CACHE_KEY to %d or more random characters", minSecretSize))
			return nil
		}
		return secret
	})
	return c
}

func (config CacheConfig) storedSecret() []byte {
	_, inCache := within(config.Dir, config.SecretFile)
	_, inCheckout := within(config.Checkout, config.SecretFile)
	if config.SecretFile == "" || inCache || inCheckout {
		return nil
	}
	if secret, _ := os.ReadFile(config.SecretFile); len(secret) >= minSecretSize {
		return secret
	}
	secret, dir := []byte(rand.Text()), filepath.Dir(config.SecretFile)
	if os.MkdirAll(dir, 0o700) != nil || disk.Write(dir, filepath.Base(config.SecretFile), secret, 0o600) != nil {
		return nil
	}
	return secret
}

func within(dir, file string) (string, bool) {
	rel, err := filepath.Rel(dir, file)
	return filepath.ToSlash(rel), dir != "" && err == nil && filepath.IsLocal(rel)
}

func (c *cache) mac(parts ...string) string {
	h := hmac.New(sha256.New, c.secret())
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(h.Sum(nil))
}

// name is keyed too, so that a listing of the folder says nothing about what was asked.
func (c *cache) name(key []string) string {
	return c.mac(append([]string{"lore cache name"}, key...)...) + ".json"
}

// get treats whatever is wrong with an entry as a miss; the next put replaces it.
func (c *cache) get(key []string) json.RawMessage {
	if c.secret() == nil {
		return nil
	}
	name := c.name(key)
	file, err := os.OpenInRoot(c.root, path.Join(c.folder, name))
	if err != nil {
		return nil
	}
	defer file.Close()
	var e entry
	if json.NewDecoder(io.LimitReader(file, maxReplySize)).Decode(&e) != nil || e.Version != cacheVersion ||
		!hmac.Equal([]byte(e.MAC), []byte(c.mac("lore cache entry", name, string(e.Value)))) {
		return nil
	}
	return e.Value
}

func (c *cache) put(key []string, value json.RawMessage) {
	if c.secret() == nil {
		return
	}
	c.pruned.Do(c.prune)
	name := c.name(key)
	data, err := json.Marshal(entry{cacheVersion, c.mac("lore cache entry", name, string(value)), value})
	if err = cmp.Or(err, os.MkdirAll(c.root, 0o755)); err == nil {
		err = disk.Write(c.root, path.Join(c.folder, name), data, 0o644)
	}
	if err != nil {
		c.note("the model's answers could not be cached in " + filepath.Join(c.root, c.folder) + "; set LORE_CACHE_DIR to a writable folder")
	}
}

// prune keeps a cache that CI carries from job to job from growing for ever.
func (c *cache) prune() {
	root, err := os.OpenRoot(c.root)
	if err != nil {
		return
	}
	defer root.Close()
	files, _ := fs.ReadDir(root.FS(), c.folder)
	for _, file := range files {
		info, err := file.Info()
		if err == nil && len(file.Name()) == 2*sha256.Size+len(".json") && time.Since(info.ModTime()) > cacheLifetime {
			_ = root.Remove(path.Join(c.folder, file.Name())) // What stays is only wasted room.
		}
	}
}

// turn waits until no equal request is under way. Two at once could get two
// answers, of which a retry would recall only the later.
func (c *Client) turn(ctx context.Context, key []string) (done func(), err error) {
	stored, _ := c.turns.LoadOrStore(sha256.Sum256(fmt.Appendf(nil, "%q", key)), make(chan struct{}, 1))
	slot := stored.(chan struct{})
	select {
	case slot <- struct{}{}:
		return func() { <-slot }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

package llm

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
	"strings"
)

// maxEmbedBytes keeps a text within the 2,048 tokens that embedding models read.
const maxEmbedBytes = 6000

// Embed returns a vector of length one for each text, so that a dot product is
// their cosine. A long text is cut, and a blank one gets a nil vector.
func (c *Client) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if !c.Configured() {
		return nil, ErrNoModel
	}
	model := c.config.Model.EmbeddingName
	texts = slices.Clone(texts)
	vectors := map[string][]float32{}
	var missing []string
	for i, text := range texts {
		text = c.Redact(text)
		text = strings.ToValidUTF8(text[:min(len(text), maxEmbedBytes)], "")
		texts[i] = text
		if _, seen := vectors[text]; seen || strings.TrimSpace(text) == "" {
			continue
		}
		data, ok := Recall[[]byte](c, "embedding", model, text)
		vectors[text] = make([]float32, len(data)/4)
		if _, err := binary.Decode(data, binary.LittleEndian, vectors[text]); !ok || err != nil {
			missing = append(missing, text)
		}
	}

	size := 100 // Gemini refuses more.
	if c.config.Protocol == Vertex {
		size = 1
	}
	for batch := range slices.Chunk(missing, size) {
		fresh, err := c.embedBatch(ctx, model, batch)
		if err != nil {
			return nil, err
		}
		for i, text := range batch {
			vectors[text] = fresh[i]
			if data, err := binary.Append(nil, binary.LittleEndian, fresh[i]); err == nil {
				Remember(c, data, "embedding", model, text)
			}
		}
	}
	ordered := make([][]float32, len(texts))
	for i, text := range texts {
		ordered[i] = vectors[text]
	}
	return ordered, nil
}

func (c *Client) embedBatch(ctx context.Context, model string, texts []string) (vectors [][]float32, err error) {
	var worst tokens
	for _, text := range texts {
		worst.input += len(text) + 2
	}
	_, err = c.call(ctx, endpoint{model: model, embeds: true}, worst, func(ctx context.Context, p provider) (used tokens, err error) {
		if vectors, used, err = p.embed(ctx, model, texts); err != nil {
			return used, err
		}
		if used == (tokens{}) {
			used = worst // Gemini does not count the tokens of embeddings.
		}
		if len(vectors) != len(texts) {
			return used, unusable("it has not one embedding for each text")
		}
		for _, vector := range vectors {
			if len(vector) != len(vectors[0]) || !normalise(vector) {
				return used, unusable("an embedding is empty or of the wrong size")
			}
		}
		return used, nil
	})
	return vectors, err
}

func normalise(vector []float32) bool {
	var sum float64
	for _, x := range vector {
		sum += float64(x) * float64(x)
	}
	length := math.Sqrt(sum)
	for i, x := range vector {
		vector[i] = float32(float64(x) / length)
	}
	return sum > 0
}

// Fit finds the weights with which discovery groups and ranks review comments.
//
//	go run ./scripts/fit [-write DIR] [-phrases=false] [-list NAME] DATA CLONES
//
// DATA holds review histories (OWNER__NAME.jsonl.gz), each with its conventions in OWNER__NAME.labels.jsonl,
// and CLONES a clone of each, called NAME. README.md says where they come from. Every history is scored
// with weights that were fitted on other owners' projects. -write saves those, and weights.tsv, fitted on all.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	write := flag.String("write", "", "save the weights in this folder")
	withPhrases := flag.Bool("phrases", true, "use the list of phrases to name and rank groups")
	list := flag.String("list", "", "print the groups of this history")
	flag.Parse()
	if err := run(context.Background(), flag.Arg(0), flag.Arg(1), *list, *write, *withPhrases); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, dir, clones, list, write string, withPhrases bool) error {
	labels, err := filepath.Glob(filepath.Join(dir, "*.labels.jsonl"))
	if err != nil || len(labels) < 2 || clones == "" {
		return errors.New("give a folder with two labelled histories or more, and a folder with their clones")
	}
	loaded, problems := make([][]*project, len(labels)), make([]error, len(labels))
	inParallel(len(labels), func(i int) {
		loaded[i], problems[i] = load(ctx, strings.TrimSuffix(labels[i], ".labels.jsonl"), clones, withPhrases)
	})
	if err := errors.Join(problems...); err != nil {
		return err
	}
	projects := slices.Concat(loaded...)
	weights := fit(projects)
	fmt.Println("| Left out | Groups | recall | own_recall | top20_precision | quote_fit | recall in any group |\n|---|---|---|---|---|---|---|")
	for _, p := range projects {
		if !p.thin {
			p.report(p.name == list)
		}
	}
	if write == "" {
		return nil
	}
	for owner, w := range weights {
		name := "weights.tsv"
		if owner != "" {
			name = "without-" + owner + ".tsv"
		}
		if err := os.WriteFile(filepath.Join(write, name), []byte(w.String()), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Fit finds the weights with which discovery groups and ranks review comments.
//
//	go run ./scripts/fit [-write] [-phrases=false] [-list NAME] DIR
//
// DIR holds review histories (NAME.jsonl.gz), each with its conventions in
// NAME.labels.jsonl. Every history is scored with weights that were fitted on the
// others. With -write, run from the module's root, weights fitted on all of them are saved.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

const table = "internal/learning/discover/group/weights.tsv"

func main() {
	write := flag.Bool("write", false, "save the weights in "+table)
	withPhrases := flag.Bool("phrases", true, "use the list of phrases to name and rank groups")
	list := flag.String("list", "", "print the groups of this history")
	flag.Parse()
	if err := run(context.Background(), flag.Arg(0), *list, *withPhrases, *write); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, dir, list string, withPhrases, write bool) error {
	labels, err := filepath.Glob(filepath.Join(dir, "*.labels.jsonl"))
	if err != nil || len(labels) < 2 {
		return errors.New("give a folder with two labelled histories or more")
	}
	var projects []*project
	for _, file := range labels {
		p, err := load(ctx, strings.TrimSuffix(file, ".labels.jsonl"), withPhrases)
		if err != nil {
			return err
		}
		projects = append(projects, p)
	}
	weights := fit(projects)
	fmt.Println("| Left out | Groups | recall | own_recall | top20_precision | quote_fit | recall in any group |\n|---|---|---|---|---|---|---|")
	for _, p := range projects {
		p.report(p.name == list)
	}
	if !write {
		return nil
	}
	return os.WriteFile(table, []byte(weights.String()), 0o644)
}

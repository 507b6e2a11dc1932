package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/notes"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/serving/guidance"
	"github.com/lore/lore/rules"
)

func (a *app) noteCommand() *cobra.Command {
	var note notes.Note
	cmd := &cobra.Command{
		Use:   `note ["TEXT"]`,
		Short: "Keep a decision, a failed attempt or a trap, for whoever works on those files next",
		Long: `Note saves the text under .lore/notes. lore context and lore ask serve it, and no
check reads it as a rule. With no text, it lists the notes, replaced ones too.`,
		Example: `  lore note "A pool made uploads slower; see !412." --path "upload/**"
  lore note "The pool is back, with a limit." --replaces pool-uploads-slower-3f9c`,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&note.Paths, "path", nil, "serve it with the files that match `GLOB`, from the repository's root; may be repeated")
	flags.StringVar(&note.Replaces, "replaces", "", "end the validity of the note `ID`")
	flags.StringVar(&note.Author, "author", "", "sign it as `NAME` (default: git's user.name)")
	flags.BoolVar(&note.Agent, "agent", false, "mark it as an agent's, as it is by default under Claude Code")
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			if (len(words) == 0 || slices.Equal(words, []string{"list"})) && note.Replaces == "" && len(note.Paths) == 0 {
				return a.listNotes(project, book, *format)
			}
			if len(words) > 1 {
				return usagef("got %d arguments, the second %q; put the note in quotes, and a glob too, or the shell expands it", len(words), words[1])
			}
			for i, typed := range note.Paths {
				note.Paths[i] = guidance.Glob(project, a.dir, typed)
			}
			note.Text, note.Date = strings.Join(words, " "), rules.DateOf(a.now())
			note.Agent = note.Agent || a.getenv("CLAUDECODE") != ""
			saved, err := project.AddNote(cmd.Context(), book, note)
			if err != nil {
				return err
			}
			if *format == "json" {
				return a.writeNotes(saved)
			}
			for _, line := range guidance.NoteSaved(cmd.Context(), project, book, saved) {
				fmt.Fprintln(a.stdout, escape.Line(line))
			}
			return nil
		})
	}
	return cmd
}

func (a *app) listNotes(project *checking.Project, book *checking.Rulebook, format string) error {
	all, err := project.Notes(book)
	switch {
	case err != nil:
		return err
	case format == "json":
		return a.writeNotes(all...)
	case len(all) == 0:
		fmt.Fprintln(a.stdout, "There are no notes yet. `lore note \"TEXT\"` keeps one.")
	}
	for _, note := range all {
		fmt.Fprintf(a.stdout, "%s\n  %s\n", escape.Line(note.ID+" ("+guidance.NoteFacts(note)+")"), escape.Line(note.Text))
	}
	return nil
}

func (a *app) writeNotes(all ...notes.Note) error {
	return writeJSON(a.stdout, struct {
		Version int          `json:"version"`
		Notes   []notes.Note `json:"notes"`
	}{rules.Version, append([]notes.Note{}, all...)})
}

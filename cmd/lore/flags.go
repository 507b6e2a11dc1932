package main

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// rulesFlag gives a command --rules.
func (a *app) rulesFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.rulesDir, "rules", "", "read conventions from `DIR` in place of .lore")
}

// A choice is the value of a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

// formatFlag gives a command --format; the first format is the default.
func formatFlag(cmd *cobra.Command, formats ...string) *string {
	c := &choice{value: formats[0], allowed: formats}
	cmd.Flags().Var(c, "format", "print as `F`: "+strings.Join(formats, ", "))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return &c.value
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "string" }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return usagef("want one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

// parseDay reads the value of --since or --until, as the start of that day in UTC.
func parseDay(text string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, errors.New("want a date such as 2025-03-04")
	}
	return day, nil
}

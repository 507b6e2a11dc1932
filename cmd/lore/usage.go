package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

// explainArgs makes a command answer the wrong number of arguments with its usage and examples.
func explainArgs(cmd *cobra.Command) {
	validate := cmd.Args
	if validate == nil {
		return
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if validate(cmd, args) == nil {
			return nil
		}
		mistake := "an argument is missing"
		if len(args) > 0 {
			mistake = fmt.Sprintf("unexpected argument %q", args[len(args)-1])
		}
		return fmt.Errorf("%s; use it as `%s`, for example:\n%s", mistake, cmd.UseLine(), cmd.Example)
	}
}

package main

import (
	"context"

	"github.com/spf13/cobra"
)

// run executes one command line and returns its exit code.
func (a *app) run(ctx context.Context, args []string) int {
	started := false
	root := a.rootCommand()
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	root.SetArgs(args)
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		err = usagef("%w\nRun `%s --help` for usage.", err, cmd.CommandPath())
	}
	return a.exit(err)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "lore",
		Short: "Check every merge request against the conventions that a project's reviews have taught",
		Example: `  lore demo     # see the whole loop on a sample
  lore check    # check your work before pushing it
  lore init     # set up .lore and CI`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVarP(&a.dir, "directory", "C", ".", "run as if started in `DIR`")
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			explainArgs(cmd)
			root.AddCommand(cmd)
		}
	}
	group("Check",
		a.checkCommand(),
		a.checkMessageCommand(),
	)
	group("Write conventions",
		a.acceptCommand(),
		a.addCommand(),
		a.explainCommand(),
		a.listCommand(),
		a.packCommand(),
		a.rejectCommand(),
		a.teachCommand(),
		a.testCommand(),
	)
	group("Learn from history",
		a.backtestCommand(),
		a.discoverCommand(),
		a.graduateCommand(),
		a.learnCommand(),
		a.mineCommand(),
	)
	group("Serve conventions",
		a.askCommand(),
		a.contextCommand(),
		a.mcpCommand(),
		a.noteCommand(),
		a.reportCommand(),
	)
	group("Set up",
		a.demoCommand(),
		a.doctorCommand(),
		a.initCommand(),
	)
	return root
}

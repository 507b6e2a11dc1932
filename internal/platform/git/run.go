package git

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

// An Error is a git command that ran and failed.
type Error struct {
	Command  string // such as "merge-base"
	ExitCode int
	Stderr   string // without the credentials of any URL
}

func (e *Error) Error() string {
	if e.Stderr == "" {
		return fmt.Sprintf("git %s: exit status %d", e.Command, e.ExitCode)
	}
	return fmt.Sprintf("git %s: %s", e.Command, strings.Join(strings.Fields(strings.TrimPrefix(e.Stderr, "fatal: ")), " "))
}

// Output runs git at the repository's root and returns what it printed. Hooks,
// pagers and prompts are off; a caller that asks for a patch adds [DiffFlags].
func (r *Repo) Output(ctx context.Context, args ...string) ([]byte, error) {
	return output(ctx, r.command(ctx, args...))
}

// Stream is like [Repo.Output], but hands the output to read as it comes. When
// read returns an error, git is stopped and Stream returns that error.
func (r *Repo) Stream(ctx context.Context, read func(*bufio.Reader) error, args ...string) error {
	return stream(ctx, r.command(ctx, args...), read)
}

// DiffFlags returns the flags that make the patches of diff, log and show the same for everyone.
func DiffFlags() []string {
	return []string{
		"--no-ext-diff", "--no-textconv", "--no-color", "--no-relative", "--src-prefix=a/", "--dst-prefix=b/",
		"--diff-algorithm=myers", "--indent-heuristic", "--inter-hunk-context=0", "-l10000", "-O/dev/null",
		"--submodule=short", "--ignore-submodules=dirty",
	}
}

// settings override whatever would run a program or change what git prints.
var settings = [...]string{
	"core.fsmonitor=", // Before 2.35, "false" would name a program.
	"core.hooksPath=/dev/null",
	"core.attributesFile=/dev/null",
	"core.quotePath=true",
	"core.bigFileThreshold=16m", // Larger files are not diffed: see change.MaxFileSize.
	"core.safecrlf=false",
	"color.ui=false",
	"diff.autoRefreshIndex=false",
	"diff.suppressBlankEmpty=false",
	"i18n.logOutputEncoding=UTF-8",
	"log.showSignature=false",
	"log.showRoot=true",
	"log.follow=false",
	"log.diffMerges=separate",
	"gc.auto=0",
	"maintenance.auto=false",
	"protocol.ext.allow=never",
	"submodule.recurse=false",
}

func (r *Repo) command(ctx context.Context, args ...string) *exec.Cmd {
	all := []string{"--no-pager"}
	for _, setting := range settings {
		all = append(all, "-c", setting)
	}
	cmd := exec.CommandContext(ctx, "git", append(all, args...)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = r.dir, slices.Clip(r.env), time.Second
	detach(cmd)
	return cmd
}

func output(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	return stdout.Bytes(), failure(ctx, cmd, err, stderr.String())
}

func stream(ctx context.Context, cmd *exec.Cmd, read func(*bufio.Reader) error) error {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return failure(ctx, cmd, err, "")
	}
	readErr := read(bufio.NewReaderSize(stdout, 64<<10))
	// Output that ends early means that git failed, and git's reason is the better one.
	if readErr != nil && !errors.Is(readErr, io.ErrUnexpectedEOF) {
		_ = cmd.Cancel()
		_ = cmd.Wait()
		return readErr
	}
	_, _ = io.Copy(io.Discard, stdout)
	if err := cmd.Wait(); err != nil {
		return failure(ctx, cmd, err, stderr.String())
	}
	return readErr
}

func failure(ctx context.Context, cmd *exec.Cmd, err error, stderr string) error {
	if err == nil {
		return nil
	}
	args := cmd.Args[2:]
	for len(args) > 2 && args[0] == "-c" {
		args = args[2:]
	}
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("git %s: %w", args[0], ctx.Err())
	case errors.As(err, &exit):
		return &Error{Command: args[0], ExitCode: exit.ExitCode(), Stderr: withoutCredentials(strings.TrimSpace(stderr))}
	}
	return fmt.Errorf("git %s: %w", args[0], err)
}

func withoutCredentials(text string) string {
	if !strings.Contains(text, "@") {
		return text
	}
	return regexp.MustCompile(`(?i)(https?://)[^/\s]*@`).ReplaceAllString(text, "$1")
}

func exitedWith(err error, code int) bool {
	var failed *Error
	return errors.As(err, &failed) && failed.ExitCode == code
}

func stderrHas(err error, text string) bool {
	var failed *Error
	return errors.As(err, &failed) && strings.Contains(failed.Stderr, text)
}

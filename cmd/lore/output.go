package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/escape"
)

// An output is a report to write; one with no path goes to standard output.
type output struct {
	format report.Format
	path   string
}

// parseOutputs reads --format F and each --output F=PATH.
func parseOutputs(format string, flags []string) ([]output, error) {
	var outputs []output
	for i, flag := range append([]string{format + "="}, flags...) {
		name, path, _ := strings.Cut(flag, "=")
		if i > 0 && path == "" {
			return nil, usagef("--output %s: want FORMAT=PATH, such as sarif=lore.sarif", flag)
		}
		format, err := report.ParseFormat(name)
		if err != nil {
			return nil, usagef("--output %s: %w", flag, err)
		}
		outputs = append(outputs, output{format, path})
	}
	return outputs, nil
}

// writeReports tries every output, so that one bad path does not lose the rest.
func (a *app) writeReports(r report.Report, outputs []output) error {
	var errs []error
	for _, o := range outputs {
		var out bytes.Buffer
		err := report.Write(&out, o.format, r, report.Options{Color: o.path == "" && a.color()})
		if err == nil {
			err = a.write(o.path, out.Bytes())
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// reportFailure writes the report files of a check that stopped with an error, so
// that none is missing or left green from an earlier run. It returns that error.
func (a *app) reportFailure(err error, outputs []output) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	result := &check.Result{}
	for line := range strings.Lines(err.Error()) {
		result.Skipped = append(result.Skipped, check.Skip{Convention: "lore", Code: check.CouldNotCheck, Reason: strings.TrimSpace(line), Blocks: true})
	}
	result.Settle()
	return errors.Join(err, a.writeReports(report.Report{Result: result, Version: buildVersion()}, inFiles(outputs)))
}

func isStdout(path string) bool { return path == "" || path == "-" }

func inFiles(outputs []output) []output {
	return slices.DeleteFunc(slices.Clone(outputs), func(o output) bool { return isStdout(o.path) })
}

// write puts a result where the command line said.
func (a *app) write(path string, data []byte) error {
	if !isStdout(path) {
		return disk.WriteNamed(a.dir, path, data)
	}
	_, err := a.stdout.Write(data)
	return err
}

// writeJSON prints a result so that it is also inert in a CI log.
func writeJSON[T any](w io.Writer, value T) error {
	data, err := escape.MarshalJSON(value)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func (a *app) note(notes []string) {
	for _, note := range notes {
		fmt.Fprintln(a.stderr, escape.Line("note: "+note))
	}
}

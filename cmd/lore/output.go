package main

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/disk"
	"github.com/lore/lore/internal/report"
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
		switch {
		case err != nil:
		case o.path == "" || o.path == "-":
			_, err = a.stdout.Write(out.Bytes())
		default:
			err = disk.WriteNamed(a.dir, o.path, out.Bytes())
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
	files := slices.DeleteFunc(slices.Clone(outputs), func(o output) bool { return o.path == "" || o.path == "-" })
	return errors.Join(err, a.writeReports(report.Report{Result: result, Version: buildVersion()}, files))
}

//go:build unix

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A command is one tool at work.
type command struct {
	name  string
	args  []string
	env   []string
	count func(stdout []byte) (int, error) // the matches in its output
}

// A cost is what a command took, its child processes included.
type cost struct {
	wall, cpu time.Duration
	memory    int64 // the peak resident size of the largest process, in bytes
}

func (c cost) String() string {
	return fmt.Sprintf("%.3f s, %.3f s, %d MiB", c.wall.Seconds(), c.cpu.Seconds(), c.memory>>20)
}

// once runs a command in the checkout. Exit code 1 means findings, to all of these tools.
func (w *workspace) once(ctx context.Context, c command) (cost, []byte, error) {
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	var stdout, stderr bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = w.checkout, &stdout, &stderr
	cmd.Env = append(cmd.Environ(), c.env...)
	start := time.Now()
	err := cmd.Run()
	wall := time.Since(start)
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1) {
		return cost{}, nil, fmt.Errorf("%s: %w\n%.2000s%.2000s", strings.Join(c.args, " "), err, &stderr, &stdout)
	}
	memory := int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // It is an int32 on some systems.
	if runtime.GOOS != "darwin" {
		memory <<= 10
	}
	return cost{wall, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), memory}, stdout.Bytes(), nil
}

// matches runs a command once and counts what it finds.
func (w *workspace) matches(ctx context.Context, c command) (cost, int, error) {
	spent, out, err := w.once(ctx, c)
	if err != nil {
		return cost{}, 0, err
	}
	n, err := c.count(out)
	if err != nil {
		return cost{}, 0, fmt.Errorf("read the output of %s: %w", c.name, err)
	}
	return spent, n, nil
}

// A sample is the median cost of a command, and its matches.
type sample struct {
	cost
	matches int
}

// measure takes the commands in turns, so that a busy moment hits them alike.
func (w *workspace) measure(ctx context.Context, runs int, commands ...command) ([]sample, error) {
	samples, costs := make([]sample, len(commands)), make([][]cost, len(commands))
	for range runs {
		for i, c := range commands {
			spent, n, err := w.matches(ctx, c)
			if err != nil {
				return nil, err
			}
			costs[i], samples[i].matches = append(costs[i], spent), n
		}
	}
	for i, all := range costs {
		samples[i].cost = cost{
			median(all, func(c cost) time.Duration { return c.wall }),
			median(all, func(c cost) time.Duration { return c.cpu }),
			median(all, func(c cost) int64 { return c.memory }),
		}
	}
	return samples, nil
}

func median[T ~int64](costs []cost, of func(cost) T) T {
	var values []T
	for _, c := range costs {
		values = append(values, of(c))
	}
	slices.Sort(values)
	return values[len(values)/2]
}

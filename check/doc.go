// Package check reports where a change departs from a set of conventions.
//
// Every convention that runs ends as passed, violated or skipped with a reason.
// The package does no I/O of its own: callers supply the file contents, the
// judge and the type information, and publish the result.
package check

// Package graduate turns conventions that need a model into rules, and proves the rules first.
//
// [Induce] derives candidate rules from before and after pairs. [Run] gathers
// candidates for each convention and puts every one through the same gates.
// [Prove] puts candidates from elsewhere through them, many at once.
// [Narrow] tightens a rule that has been shown to be too broad. The package
// writes nothing: it returns proposals for the caller to print or save.
package graduate

package rules

// A Scorecard is the record of a rule at the time that it graduated.
type Scorecard struct {
	Source string  `json:"source,omitempty" yaml:"source,omitempty" doc:"Where the rule came from."`
	Asked  string  `json:"asked,omitempty" yaml:"asked,omitempty" doc:"What the model was asked until the rule took its place."`
	Saw    []Sight `json:"saw,omitempty" yaml:"saw,omitempty,flow" doc:"What the model was shown until then."`

	BadExamples  int `json:"bad_examples" yaml:"bad_examples" doc:"The bad examples, all of which it fires on."`
	GoodExamples int `json:"good_examples" yaml:"good_examples" doc:"The good examples, none of which it fires on."`
	Dismissals   int `json:"dismissals" yaml:"dismissals,omitempty" doc:"The dismissed findings, none of which it raises."`

	Comments      int `json:"comments" yaml:"comments,omitempty" doc:"The review comments whose code could be checked."`
	Caught        int `json:"caught" yaml:"caught,omitempty" doc:"Those that it would have made first."`
	LaterComments int `json:"later_comments" yaml:"later_comments,omitempty" doc:"The latest of the comments, which it was not derived from."`
	LaterCaught   int `json:"later_caught" yaml:"later_caught,omitempty" doc:"Those of them that it would have made first."`

	Replayed        int `json:"replayed" yaml:"replayed,omitempty" doc:"The recent changes that it was replayed on."`
	Flagged         int `json:"flagged" yaml:"flagged,omitempty" doc:"Those on which it fires."`
	OnDefaultBranch int `json:"on_default_branch" yaml:"on_default_branch,omitempty" doc:"Its findings in the whole tree."`

	NearMisses []string `json:"near_misses,omitempty" yaml:"near_misses,omitempty" doc:"Places on the default branch that only a wider rule would flag."`

	Compared      int      `json:"compared" yaml:"compared,omitempty" doc:"The changes that both it and the model decided."`
	Disagreements []string `json:"disagreements,omitzero" yaml:"disagreements,omitempty" doc:"Each case on which the two differ."`

	SavedUSD float64 `json:"saved_usd_per_change" yaml:"saved_usd_per_change,omitempty" doc:"The estimated cost of the model that it saves on a change, in dollars."`
	MayBlock bool    `json:"may_block" yaml:"may_block" doc:"Whether the record is long enough to let the rule block."`
}

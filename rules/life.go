package rules

// A Teaching says which maintainer stated a convention outright.
type Teaching struct {
	By   string `json:"by,omitempty" yaml:"by,omitempty" doc:"Who taught it."`
	Date Date   `json:"date,omitempty" yaml:"date,omitempty" doc:"When, as YYYY-MM-DD."`
}

// A Retirement says when a convention held, and why it no longer does.
type Retirement struct {
	Since      Date   `json:"since,omitempty" yaml:"since,omitempty" doc:"The first day on which it is known to have held."`
	Until      Date   `json:"until,omitempty" yaml:"until,omitempty" doc:"The day on which it was retired."`
	By         string `json:"by,omitempty" yaml:"by,omitempty" doc:"Who retired it."`
	Reason     string `json:"reason,omitempty" yaml:"reason,omitempty" doc:"Why."`
	URL        string `json:"url,omitempty" yaml:"url,omitempty" doc:"A link to the comment that retired it."`
	ReplacedBy string `json:"replaced_by,omitempty" yaml:"replaced_by,omitempty" doc:"The id of the convention that took its place."`
}

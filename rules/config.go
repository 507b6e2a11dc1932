package rules

// Config is .lore/config.yaml.
type Config struct {
	Version   int                 `json:"version,omitempty" yaml:"version,omitempty" doc:"The file format. Absent means 1."`
	Exclude   []string            `json:"exclude,omitempty" yaml:"exclude,omitempty,flow" doc:"Globs of the files that are never checked."`
	Extends   []Pack              `json:"extends,omitempty" yaml:"extends,omitempty" doc:"Packs of conventions to take in."`
	Overrides map[string]Override `json:"overrides,omitempty" yaml:"overrides,omitempty" doc:"Changes to a pack's conventions, by id."`
	Publish   Publish             `json:"publish" yaml:"publish" doc:"What lore writes to the forge."`
	Feedback  Feedback            `json:"feedback" yaml:"feedback" doc:"Whose commands count, and when a convention goes quiet."`
	Model     Model               `json:"model" yaml:"model" doc:"The model and its limits."`
}

// A Pack is a folder of conventions, in this repository or at a commit of another.
type Pack struct {
	Git    string `json:"git,omitempty" yaml:"git,omitempty" doc:"The URL of the repository that holds the pack."`
	Commit string `json:"commit,omitempty" yaml:"commit,omitempty" doc:"The full id of the commit to read."`
	Ref    string `json:"ref,omitempty" yaml:"ref,omitempty" doc:"The branch or tag that lore pack update follows. Absent means the default branch."`
	Path   string `json:"path,omitempty" yaml:"path,omitempty" doc:"The pack's folder, from the root of its repository."`
}

// An Override changes one convention of a pack.
type Override struct {
	Status   Status   `json:"status,omitempty" yaml:"status,omitempty" doc:"Replaces the status; retired opts out."`
	Severity Severity `json:"severity,omitempty" yaml:"severity,omitempty" doc:"Replaces the severity."`
	Paths    []string `json:"paths,omitempty" yaml:"paths,omitempty,flow" doc:"Replaces the paths."`
	Exclude  []string `json:"exclude,omitempty" yaml:"exclude,omitempty,flow" doc:"Replaces the exclusions."`
	Options  Options  `json:"options,omitempty" yaml:"options,omitempty" doc:"Replaces these options of the rule, and keeps its others."`
	Reason   string   `json:"reason,omitempty" yaml:"reason,omitempty" doc:"Why this repository differs."`
}

// Publish says what a check writes to the forge.
type Publish struct {
	Status   bool `json:"status" yaml:"status" doc:"Post the commit status. On by default."`
	Comments bool `json:"comments" yaml:"comments" doc:"Post threads and a summary."`
	Labels   bool `json:"labels" yaml:"labels" doc:"Let conventions add missing labels."`
}

// Feedback says how maintainers' commands are taken.
type Feedback struct {
	MinRole   Role    `json:"min_role" yaml:"min_role" doc:"The least role whose commands count. The default is write."`
	MuteBelow float64 `json:"mute_below" yaml:"mute_below" doc:"The confidence under which a convention goes quiet. The default is 0.6."`
}

// Role is a level of access to the repository.
type Role string

// The roles that may give feedback, least first.
const (
	RoleWrite    Role = "write"
	RoleMaintain Role = "maintain"
	RoleAdmin    Role = "admin"
)

// Model configures the judgment tier. Empty names stand for the provider's defaults.
type Model struct {
	Name          string           `json:"name,omitempty" yaml:"name,omitempty" doc:"The model that screens."`
	ConfirmName   string           `json:"confirm_name,omitempty" yaml:"confirm_name,omitempty" doc:"The model that confirms a suspect."`
	EmbeddingName string           `json:"embedding_name,omitempty" yaml:"embedding_name,omitempty" doc:"The model that makes embeddings."`
	BudgetUSD     float64          `json:"budget_usd" yaml:"budget_usd" doc:"The most that one check may cost. The default is 0.25."`
	Required      bool             `json:"required" yaml:"required" doc:"With true, a check without the model is incomplete."`
	Exclude       []string         `json:"exclude,omitempty" yaml:"exclude,omitempty,flow" doc:"Globs of the files that are never sent."`
	Prices        map[string]Price `json:"prices,omitempty" yaml:"prices,omitempty" doc:"Prices by model name."`
}

// A Price is in dollars per million tokens.
type Price struct {
	Input  float64 `json:"input" yaml:"input" doc:"Dollars per million input tokens."`
	Output float64 `json:"output" yaml:"output" doc:"Dollars per million output tokens."`
}

// DefaultConfig returns the configuration of a project that has no config.yaml.
func DefaultConfig() Config {
	return Config{
		Version:  Version,
		Publish:  Publish{Status: true},
		Feedback: Feedback{MinRole: RoleWrite, MuteBelow: 0.6},
		Model:    Model{BudgetUSD: 0.25},
	}
}

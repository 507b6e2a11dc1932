package discover

// A Preview is what a proposal would mean for the project.
type Preview struct {
	Edit Edit `json:"edit,omitzero"`
}

// An Edit is the project's own code, before and after it was brought in line.
type Edit struct {
	Path   string `json:"path"`
	Before string `json:"before"`
	After  string `json:"after"`
}

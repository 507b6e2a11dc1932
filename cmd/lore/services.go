package main

import "github.com/lore/lore/internal/review"

// services returns the model and the type loader for a project. Neither does anything until a convention needs it.
func (a *app) services(_ *review.Project) review.Services {
	return review.Services{}
}

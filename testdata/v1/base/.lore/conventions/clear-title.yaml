id: clear-title
summary: Say in the title what changes.
judge: {question: "Does the title say what changes?", sees: [title, description, commits, diff, tree]}

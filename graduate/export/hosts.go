package export

import "strings"

const needsNode = "It needs Node.js 18 and git 2.30, or later ones."

func dangerFiles(program string, differences []string) *Result {
	r := &Result{Differences: differences, Usage: []string{
		"From the repository's root: danger local --base BRANCH --dangerfile DIR/dangerfile.js --failOnErrors",
		`Or from your own Dangerfile: require("./DIR/conventions.cjs")({ danger, fail, warn, message });`,
		"It reads the commits from the clone, and the title and labels from GitHub or GitLab. " + needsNode,
	}}
	header := Danger.header("//", r)
	r.Files = []File{
		{Path: "conventions.cjs", Data: []byte(header + program)},
		{Path: "dangerfile.js", Data: []byte(header + `require("./conventions.cjs")({ danger, fail, warn, message });` + "\n")},
	}
	return r
}

func hookFiles(program string, differences []string) *Result {
	r := &Result{
		Usage: []string{"Install DIR/pre-receive as hooks/pre-receive of the repository on the server. " + needsNode},
		Differences: append([]string{
			"The change is the pushed commits that no branch has yet, and what they add together. Tags are not checked.",
		}, differences...),
	}
	r.Files = []File{{Path: "pre-receive", Data: []byte("#!/usr/bin/env node\n" + PreReceive.header("//", r) + program), Executable: true}}
	return r
}

func gitLabFiles(program string, differences []string) *Result {
	r := &Result{
		Usage: []string{
			"In .gitlab-ci.yml:",
			"  include: [{local: DIR/conventions.gitlab-ci.yml}]",
			"The job has no rules, so it joins the pipelines that the project has. Titles and labels are checked only in merge request pipelines; turn those on with workflow:rules, so that your tests run in them too.",
		},
		Differences: append([]string{
			"The title, description and labels are those of the moment the pipeline was created; after an edit, run a new one.",
			"A change can edit this job, and so its own check.",
		}, differences...),
	}
	const job = `conventions:
  stage: test
  image: node:22
  needs: []
  inherit:
    default: [tags]
  variables:
    GIT_DEPTH: "0"
  script:
    - |
`
	r.Files = []File{{Path: "conventions.gitlab-ci.yml", Data: []byte(GitLabCI.header("#", r) + job + hereDocument(program, "      "))}}
	return r
}

func gitHubFiles(program string, differences []string) *Result {
	r := &Result{
		Usage: []string{"Export with --out-dir .github/workflows, or copy DIR/conventions.yml there."},
		Differences: append([]string{
			"The title, description and labels are those of the event: an edit starts a new run, and a re-run sees the old ones.",
			"A change can edit this workflow, and so its own check.",
		}, differences...),
	}
	const workflow = `name: conventions
on:
  pull_request:
    types: [opened, edited, reopened, synchronize, labeled, unlabeled, ready_for_review, converted_to_draft]
  merge_group:
permissions:
  contents: read
jobs:
  conventions:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Check the conventions
        shell: bash
        run: |
`
	r.Files = []File{{Path: "conventions.yml", Data: []byte(GitHubActions.header("#", r) + workflow + hereDocument(program, "          "))}}
	return r
}

// hereDocument hands a program to node, as the lines of a YAML block. A
// convention's text cannot end it: none of that starts a line or holds a line end.
func hereDocument(program, indent string) string {
	var out strings.Builder
	for line := range strings.Lines("node --input-type=commonjs - <<'CONVENTIONS'\n" + program + "CONVENTIONS\n") {
		if line != "\n" {
			out.WriteString(indent)
		}
		out.WriteString(line)
	}
	return out.String()
}

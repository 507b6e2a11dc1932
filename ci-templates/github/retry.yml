# Runs the check again when someone with write access gives a /lore command.
# This job checks nothing out. The run that it repeats keeps the rights that it
# first had, so a fork's code still meets no secret.
name: lore retry
on:
  issue_comment:
    types: [created, edited, deleted]
  pull_request_review_comment:
    types: [created, edited, deleted]
  pull_request_review:
    types: [submitted, edited]
permissions:
  actions: write
  pull-requests: read
jobs:
  retry:
    if: >-
      (github.event.issue.pull_request || github.event.pull_request) && github.event.sender.type != 'Bot' &&
      (contains(github.event.comment.body, '/lore ') || contains(github.event.review.body, '/lore '))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - name: Run the check again
        shell: bash
        env:
          TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.issue.number || github.event.pull_request.number }}
          SENDER: ${{ github.event.sender.login }}
          # On a fork's pull request, only a comment in the conversation gets a token that may do this.
          READ_ONLY: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}
          WORKFLOW: lore.yml
        run: |
          api() {
            curl -fsS --max-time 30 -H @<(echo "Authorization: Bearer $TOKEN") "${@:2}" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1"
          }
          stop() { echo "::notice::$1"; exit 0; }
          [ "$READ_ONLY" != true ] || stop "This pull request is from a fork: re-run the job lore by hand."
          case $(api "collaborators/$SENDER/permission" | jq -r .permission) in
            admin | write) ;;
            *) stop "No write access was confirmed for $SENDER." ;;
          esac
          while :; do
            pull=$(api "pulls/$NUMBER")
            run=$(api "actions/workflows/$WORKFLOW/runs?event=pull_request&head_sha=$(jq -r .head.sha <<<"$pull")" |
              jq --arg branch "$(jq -r .head.ref <<<"$pull")" '[.workflow_runs[] | select(.head_branch == $branch)] | max_by(.id)')
            # A run that is under way may have read the comments already.
            case $(jq -r .status <<<"$run") in
              queued | in_progress | pending | requested) sleep 10 ;;
              *) break ;;
            esac
          done
          # A run that waits for approval is not this job's to start.
          case $(jq -r .conclusion <<<"$run") in
            success | failure) api "actions/runs/$(jq -r .id <<<"$run")/rerun" -X POST ;;
            *) stop "The newest commit has no finished run of $WORKFLOW to repeat." ;;
          esac

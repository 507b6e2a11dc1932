name: lore
on:
  pull_request:
    # Conventions on titles and labels need the last three.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: read
  statuses: write
# An older run must not finish last and overwrite a newer status.
concurrency:
  group: lore-${{ github.ref }}
  cancel-in-progress: true
jobs:
  lore:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: ${{ runner.tool_cache }}/lore
          key: lore-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: lore-
      - uses: ./.github/actions/lore
        with:
          # Unless the runner has lore, set release-url, version and sha256, or source.
          source: ""
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: ${{ runner.tool_cache }}/lore
          key: lore-${{ github.run_id }}-${{ github.run_attempt }}

# Once a week, takes in what maintainers said and keeps one pull request with the changes to .lore/.
name: lore learn
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
permissions:
  contents: read
  pull-requests: read
concurrency: lore-learn
jobs:
  learn:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/cache/restore@v4
        with:
          path: ${{ runner.tool_cache }}/lore
          key: learn-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: learn-
      - uses: ./.github/actions/lore
        with:
          job: learn
          write-token: ${{ secrets.LORE_WRITE_TOKEN }}
          # Unless the runner has lore, set release-url, version and sha256, or source.
          source: ""
      # Mining carries on from here next time, even if a rate limit stopped it.
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: ${{ runner.tool_cache }}/lore
          key: learn-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        with:
          name: lore-report
          path: lore-report.html

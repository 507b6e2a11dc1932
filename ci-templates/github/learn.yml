# Twice a week, takes in what maintainers said and keeps one pull request with the changes to .lore/.
name: lore learn
on:
  schedule:
    # GitHub drops a cache that is unused for seven days, and mining would start over.
    - cron: "17 5 * * 1,4"
  workflow_dispatch:
permissions:
  actions: read
  contents: read
  packages: read
  issues: read
  pull-requests: read
concurrency: lore-learn
jobs:
  learn:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          fetch-depth: 0
          persist-credentials: true # Mining fetches the reviewed revisions.
      - uses: actions/setup-go@d35c59abb061a4a6fb18e82ac0862c26744d6ab5 # v5.5.0
        if: hashFiles('go.mod') != ''
        with: {go-version-file: go.mod, cache: false}
      - uses: actions/cache/restore@5a3ec84eff668545956fd18022155c47e93e2684 # v4.2.3
        with:
          path: ${{ runner.tool_cache }}/lore
          key: learn-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: learn-
      - uses: ./.github/actions/lore
        # For conventions that a model judges. Those that are not set do no harm.
        env:
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          LORE_MODEL_KEY: ${{ secrets.LORE_MODEL_KEY }}
          LORE_MODEL_URL: ${{ vars.LORE_MODEL_URL || secrets.LORE_MODEL_URL }}
          LORE_MODEL: ${{ vars.LORE_MODEL }}
          LORE_CACHE_KEY: ${{ secrets.LORE_CACHE_KEY }}
        with:
          job: learn
          write-token: ${{ secrets.LORE_WRITE_TOKEN }}
          install-token: ${{ secrets.LORE_INSTALL_TOKEN }}
          # Unless the runner has lore, set release and version, or source.
          source: ""
      # Mining carries on from here next time, even if a rate limit stopped it.
      - uses: actions/cache/save@5a3ec84eff668545956fd18022155c47e93e2684 # v4.2.3
        if: ${{ !cancelled() }}
        with:
          path: ${{ runner.tool_cache }}/lore
          key: learn-${{ github.run_id }}-${{ github.run_attempt }}
      # GitHub Enterprise Server cannot run v4. There, use v3 and drop the condition.
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        if: github.server_url == 'https://github.com' || endsWith(github.server_url, '.ghe.com')
        with:
          name: lore-report
          path: lore-report.html

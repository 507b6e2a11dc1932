name: lore
on:
  pull_request:
    # Conventions on titles and labels need the last three.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  actions: read
  contents: read
  packages: read
  pull-requests: read
  statuses: write
# An older run must not finish last and overwrite a newer status.
concurrency:
  group: lore-${{ github.ref }}
  cancel-in-progress: true
jobs:
  lore:
    runs-on: ubuntu-latest
    env:
      # The cache keeps a model's answers. A run without a key, such as a fork's, unpacks nothing from an earlier one.
      CACHE: ${{ (secrets.GEMINI_API_KEY || secrets.LORE_MODEL_KEY || secrets.LORE_CACHE_KEY) != '' }}
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - uses: actions/setup-go@d35c59abb061a4a6fb18e82ac0862c26744d6ab5 # v5.5.0
        if: hashFiles('go.mod') != ''
        with: {go-version-file: go.mod, cache: false}
      - uses: actions/cache/restore@5a3ec84eff668545956fd18022155c47e93e2684 # v4.2.3
        if: env.CACHE == 'true'
        with:
          path: ${{ runner.tool_cache }}/lore
          key: lore-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: lore-
      - uses: ./.github/actions/lore
        # For conventions that a model judges. Those that are not set do no harm.
        env:
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          LORE_MODEL_KEY: ${{ secrets.LORE_MODEL_KEY }}
          LORE_MODEL_URL: ${{ vars.LORE_MODEL_URL || secrets.LORE_MODEL_URL }}
          LORE_MODEL: ${{ vars.LORE_MODEL }}
          LORE_CACHE_KEY: ${{ secrets.LORE_CACHE_KEY }}
        with:
          install-token: ${{ secrets.LORE_INSTALL_TOKEN }}
          # Unless the runner has lore, set release and version, or source.
          source: ""
      - uses: actions/cache/save@5a3ec84eff668545956fd18022155c47e93e2684 # v4.2.3
        if: ${{ !cancelled() && env.CACHE == 'true' }}
        with:
          path: ${{ runner.tool_cache }}/lore
          key: lore-${{ github.run_id }}-${{ github.run_attempt }}

# Builds lore from source once, on the default branch. Pull requests download that binary, and cannot replace it.
# Keep source the same as in lore.yml. A run that finds the binary there ends in seconds.
name: lore build
on:
  push:
    branches: ["main"]
  workflow_dispatch:
permissions:
  actions: read
  contents: read
concurrency: lore-build
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - uses: ./.github/actions/lore
        id: lore
        with:
          job: install
          install-token: ${{ secrets.LORE_INSTALL_TOKEN }}
          source: ""
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        if: steps.lore.outputs.build != ''
        with:
          name: ${{ steps.lore.outputs.build }}
          path: ${{ steps.lore.outputs.path }}

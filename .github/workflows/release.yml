# On a tag such as v1.0.0, publishes the archives, their checksums and the image in this repository. See docs/install.md.
name: release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
permissions:
  contents: read
env:
  LORE_HOME: ${{ github.server_url }}/${{ github.repository }}
jobs:
  archives:
    # Only a Mac can compile the grammars for macOS, and zig compiles them there for the rest.
    runs-on: macos-latest
    timeout-minutes: 120
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: actions/setup-go@d35c59abb061a4a6fb18e82ac0862c26744d6ab5 # v5.5.0
        with: {go-version: stable, cache: false}
      - run: scripts/release/build
      - run: scripts/release/publish dist
        env:
          GITHUB_TOKEN: ${{ github.token }}
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with: {persist-credentials: false}
      - env:
          TOKEN: ${{ github.token }}
        run: |
          registry=containers.${GITHUB_SERVER_URL#*://}
          [ "$GITHUB_SERVER_URL" != https://github.com ] || registry=ghcr.io
          version=${GITHUB_REF_NAME#v}
          image=$registry/${GITHUB_REPOSITORY,,}:$version
          echo "$TOKEN" | docker login --username "$GITHUB_ACTOR" --password-stdin "$registry"
          docker build --build-arg "VERSION=$version" --build-arg "LORE_HOME=$LORE_HOME" --label "org.opencontainers.image.source=$LORE_HOME" --tag "$image" .
          docker push "$image"

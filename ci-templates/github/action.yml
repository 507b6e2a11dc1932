name: lore
description: Check a pull request against the conventions in .lore/. Run actions/checkout first; any depth will do.
inputs:
  token:
    description: Reads the pull request and, with statuses:write, posts the commit status.
    default: ${{ github.token }}
  job:
    description: check, or in a scheduled workflow learn, which also writes lore-report.html.
    default: check
  write-token:
    description: Only for learn. Pushes its branch and opens its pull request.
    default: ""
  release-url:
    description: The folder that holds lore_VERSION_OS_ARCH.tar.gz. Used if lore is not on PATH.
    default: ""
  version:
    description: The version in the archive's name.
    default: ""
  sha256:
    description: The archive's SHA-256. For runners of several kinds, list one for each.
    default: ""
  source:
    description: A git URL or a folder of lore's source, to build if there is no release-url. By default, the copy of lore that this action came in.
    default: ""
  source-ref:
    description: The commit, tag or branch of source.
    default: ""
runs:
  using: composite
  steps:
    - name: Install lore
      shell: bash
      env:
        LORE_RELEASE_URL: ${{ inputs.release-url }}
        LORE_VERSION: ${{ inputs.version }}
        LORE_SHA256: ${{ inputs.sha256 }}
        LORE_SOURCE: ${{ inputs.source }}
        LORE_SOURCE_REF: ${{ inputs.source-ref }}
      run: |
        if [ -z "$LORE_SOURCE" ] && [ -d "$GITHUB_ACTION_PATH/../../cmd/lore" ]; then
          LORE_SOURCE=$GITHUB_ACTION_PATH/../..
        fi
        install_lore() {
          command -v lore >/dev/null && return
          bin=$(mktemp -d)
          if [ -n "$LORE_RELEASE_URL" ]; then
            [ -n "$LORE_VERSION" ] && [ -n "$LORE_SHA256" ] || { echo "release-url needs version and sha256" >&2; exit 2; }
            case $(uname -s) in Darwin) os=darwin ;; MINGW* | MSYS*) os=windows ;; *) os=linux ;; esac
            case $(uname -m) in x86_64) arch=amd64 ;; aarch64) arch=arm64 ;; *) arch=$(uname -m) ;; esac
            archive="lore_${LORE_VERSION#v}_${os}_${arch}.tar.gz"
            if command -v curl >/dev/null; then
              curl -fsSL --retry 3 --max-time 300 -o "$bin/$archive" "${LORE_RELEASE_URL%/}/$archive"
            else
              wget -q -T 300 -O "$bin/$archive" "${LORE_RELEASE_URL%/}/$archive"
            fi || { echo "could not download $archive; check release-url and version" >&2; exit 3; }
            sum=$({ sha256sum 2>/dev/null || shasum -a 256; } <"$bin/$archive" | cut -c1-64)
            if [ ${#sum} != 64 ] || ! echo "$LORE_SHA256" | grep -qi "$sum"; then
              echo "wrong checksum: $archive has SHA-256 $sum, which the sha256 input does not list" >&2
              exit 3
            fi
            tar -xzf "$bin/$archive" -C "$bin"
          elif [ -n "$LORE_SOURCE" ]; then
            command -v go >/dev/null || { echo "building lore needs Go; use an image that has it, or set release-url" >&2; exit 3; }
            src=$LORE_SOURCE
            if [ -n "$LORE_SOURCE_REF" ] || [ ! -f "$src/go.mod" ]; then
              src=$bin/src
              git init -q "$src"
              git -C "$src" fetch -q --depth=1 -- "$LORE_SOURCE" "${LORE_SOURCE_REF:-HEAD}"
              git -C "$src" checkout -q FETCH_HEAD
            fi
            GOOS='' GOARCH='' GOFLAGS='' GOWORK=off go build -C "$src" -buildvcs=false -o "$bin/" ./cmd/lore
          else
            echo "lore is not on PATH; set the inputs release-url, version and sha256, or source" >&2
            exit 2
          fi
          export PATH="$bin:$PATH"
        }
        install_lore
        if [ -n "$bin" ]; then
          { cygpath -w "$bin" 2>/dev/null || echo "$bin"; } >>"$GITHUB_PATH"
        fi
    - name: Learn from closed pull requests
      if: inputs.job == 'learn'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        LORE_WRITE_TOKEN: ${{ inputs.write-token }}
      run: |
        export LORE_CACHE_DIR="${LORE_CACHE_DIR:-$RUNNER_TOOL_CACHE/lore/$GITHUB_REPOSITORY}"
        lore learn --open
        lore report --output html=lore-report.html
    - name: Check the conventions
      if: inputs.job != 'learn'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
      # The tool cache is outside the checkout, and a self-hosted runner keeps it between runs.
      run: LORE_CACHE_DIR="${LORE_CACHE_DIR:-$RUNNER_TOOL_CACHE/lore/$GITHUB_REPOSITORY}" lore check

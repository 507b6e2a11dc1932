name: lore
description: Check a pull request against the conventions in .lore/. Run actions/checkout first; any depth will do.
inputs:
  token:
    description: Reads the pull request and, with statuses:write, posts the commit status.
    default: ${{ github.token }}
  job:
    description: check; learn, in a scheduled workflow, which also writes lore-report.html; or install, which does no more than that.
    default: check
  write-token:
    description: Only for learn. Pushes its branch and opens its pull request.
    default: ""
  install-token:
    description: Reads lore's release or source, if that is on this GitHub. By default, token.
    default: ""
  release:
    description: The address of a repository of lore that publishes releases. Used if lore is not on PATH.
    default: ""
  release-url:
    description: In place of release, any folder that holds lore_VERSION_OS_ARCH.tar.gz.
    default: ""
  version:
    description: The version in the archive's name.
    default: ""
  sha256:
    description: The archive's SHA-256. For runners of several kinds, list one for each. With release, the default is its checksums.txt.
    default: ""
  source:
    description: A git URL or a folder of lore's source, to build if there is no release. By default, the copy of lore that this action came in.
    default: ""
  source-ref:
    description: The commit, tag or branch of source.
    default: ""
outputs:
  build:
    description: If lore was built from a commit of source, the name of the artifact under which other runs look for it.
    value: ${{ steps.install.outputs.build }}
  path:
    description: The binary, for that artifact.
    value: ${{ steps.install.outputs.path }}
runs:
  using: composite
  steps:
    - name: Install lore
      id: install
      shell: bash
      env:
        LORE_INSTALL_TOKEN: ${{ inputs.install-token || inputs.token }}
        LORE_JOB_TOKEN: ${{ inputs.token }}
        LORE_DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        LORE_RELEASE: ${{ inputs.release }}
        LORE_RELEASE_URL: ${{ inputs.release-url }}
        LORE_VERSION: ${{ inputs.version }}
        LORE_SHA256: ${{ inputs.sha256 }}
        LORE_SOURCE: ${{ inputs.source }}
        LORE_SOURCE_REF: ${{ inputs.source-ref }}
      run: |
        if [ -z "$LORE_SOURCE" ] && [ -d "$GITHUB_ACTION_PATH/../../cmd/lore" ]; then
          LORE_SOURCE=$GITHUB_ACTION_PATH/../..
        fi
        server=$GITHUB_SERVER_URL ca='' bin='' build='' token=$LORE_INSTALL_TOKEN
        private="If lore's repository is private, give this one access to its package lore-archives, or set install-token."
        unbuilt="It needs a run of lore-build.yml, and the permission actions: read."
        api() { get "$bin/reply" "$GITHUB_API_URL/repos/$1" "Authorization: Bearer $token" && jq -er "$2" "$bin/reply"; }
        # get_released REPOSITORY FILE. A job's token opens no other private repository, but it opens a package that is shared with it.
        get_released() {
          if asset=$(api "$1/releases/tags/v$version" ".assets[] | select(.name == \"$2\") | .id" 2>/dev/null); then
            (accept=application/octet-stream; get "$bin/$2" "$GITHUB_API_URL/repos/$1/releases/assets/$asset" "Authorization: Bearer $token")
            return
          fi
          registry=${server/:\/\//://containers.}
          [ "$server" != https://github.com ] || registry=https://ghcr.io
          package=$(echo "$1" | tr '[:upper:]' '[:lower:]')-archives
          get "$bin/reply" "$registry/token?scope=repository:$package:pull" "Authorization: Basic $(printf 'lore:%s' "$token" | base64 | tr -d '\n')" || return
          pass="Authorization: Bearer $(jq -r .token "$bin/reply")"
          (accept=application/vnd.oci.image.manifest.v1+json; get "$bin/reply" "$registry/v2/$package/manifests/$version" "$pass") || return
          digest=$(jq -er ".layers[] | select(.annotations[\"org.opencontainers.image.title\"] == \"$2\") | .digest" "$bin/reply") || return
          get "$bin/$2" "$registry/v2/$package/blobs/$digest" "$pass"
        }
        # get_built NAME. Any run can upload an artifact of this name, so its event and its commit must be the default branch's.
        get_built() {
          local token=$LORE_JOB_TOKEN
          runs=$(api "$GITHUB_REPOSITORY/actions/artifacts?name=$1" '[.artifacts[] | select(.expired | not)
            | select(.workflow_run | .head_branch == env.LORE_DEFAULT_BRANCH and .head_repository_id == .repository_id)][:5][]
            | "\(.id) \(.workflow_run.id) \(.workflow_run.head_sha)"') || return
          while read -r artifact run commit; do
            api "$GITHUB_REPOSITORY/actions/runs/$run" '.event | IN("push", "schedule", "workflow_dispatch")' >/dev/null || continue
            api "$GITHUB_REPOSITORY/compare/refs/heads/$LORE_DEFAULT_BRANCH...$commit" '.status | IN("behind", "identical")' >/dev/null || continue
            get "$bin/built.zip" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/artifacts/$artifact/zip" "Authorization: Bearer $token" &&
              unzip -qoj "$bin/built.zip" 'lore*' -d "$bin" && return
          done <<<"$runs"
          return 1
        }
        install_lore() {
          command -v lore >/dev/null && return
          stop() { echo "$2" >&2; exit "$1"; }
          # get FILE URL [HEADER]. The header holds a token, so it does not follow a redirect.
          get() {
            next=$2
            [ -z "$3" ] || next=$(echo "$3" | curl -fsS --retry 3 --max-time 300 ${ca:+--cacert "$ca"} -H @- \
              -H "Accept: ${accept:-*/*}" -w '%{redirect_url}' -o "$1" "$2") || return
            [ -n "$next" ] || return 0
            if command -v curl >/dev/null; then
              curl -fsSL --retry 3 --max-time 300 -o "$1" "$next" || { [ -n "$ca" ] && curl -fsSL --max-time 300 --cacert "$ca" -o "$1" "$next"; }
            else
              wget -q -T 300 -O "$1" "$next"
            fi
          }
          # download FILE. Only the job's own forge is asked with the job's token.
          download() {
            home=${LORE_RELEASE%/}
            case ${LORE_RELEASE_URL:-$home} in
              "$LORE_RELEASE_URL") get "$bin/$1" "${LORE_RELEASE_URL%/}/$1" ;;
              "$server"/*) get_released "${home#"$server"/}" "$1" ;;
              *) get "$bin/$1" "$home/releases/download/v$version/$1" || get "$bin/$1" "$home/-/releases/v$version/downloads/$1" ;;
            esac
          }
          bin=$(mktemp -d)
          case $(uname -s) in Darwin) os=darwin ;; MINGW* | MSYS*) os=windows ;; *) os=linux ;; esac
          case $(uname -m) in x86_64) arch=amd64 ;; aarch64) arch=arm64 ;; *) arch=$(uname -m) ;; esac
          if [ -n "$LORE_RELEASE_URL$LORE_RELEASE" ]; then
            version=${LORE_VERSION#v}
            archive=lore_${version}_${os}_$arch.tar.gz
            sums=$LORE_SHA256
            [ -z "$LORE_RELEASE_URL" ] || { [ -n "$version" ] && [ -n "$sums" ]; } || stop 2 "release-url needs version and sha256"
            [ -n "$version" ] || stop 2 "release needs version"
            download "$archive" || stop 3 "could not download $archive; check its address and version. $private"
            if [ -z "$sums" ]; then
              download checksums.txt || stop 3 "could not download checksums.txt; set the input sha256"
              sums=$(grep -F "$archive" "$bin/checksums.txt" || true)
            fi
            sum=$({ sha256sum 2>/dev/null || shasum -a 256; } <"$bin/$archive" | cut -c1-64)
            { [ ${#sum} = 64 ] && echo "$sums" | grep -qi "$sum"; } || stop 3 "wrong checksum: $archive has SHA-256 $sum, which is not listed"
            tar -xzf "$bin/$archive" -C "$bin"
          elif [ -n "$LORE_SOURCE" ]; then
            command -v go >/dev/null || stop 3 "building lore needs Go; use an image that has it, or set release"
            # The project's own settings for Go are not meant for lore.
            plain_go() (unset GOOS GOARCH GOFLAGS CGO_ENABLED CC; GOWORK=off GOTOOLCHAIN=auto exec go "$@")
            cgo=$(plain_go -C "$bin" env CGO_ENABLED)
            [ "$cgo" = 1 ] || echo "There is no C compiler, so this lore cannot check patterns outside Go. Install gcc, or set release." >&2
            src=$LORE_SOURCE
            if [ -n "$LORE_SOURCE_REF" ] || [ ! -f "$src/go.mod" ]; then
              src=$bin/src
              git init -q "$src"
              # git asks this helper for the job's own forge, and for no other host.
              # shellcheck disable=SC2016
              LORE_FETCH_TOKEN=$token GIT_TERMINAL_PROMPT=0 git -C "$src" ${ca:+-c "http.$server.sslCAInfo=$ca"} \
                ${server:+-c "credential.$server.helper="'!f() { echo username=gitlab-ci-token; echo "password=$LORE_FETCH_TOKEN"; }; f'} \
                fetch -q --depth=1 -- "$LORE_SOURCE" "${LORE_SOURCE_REF:-HEAD}" || stop 3 "could not fetch lore's source. $private"
              build=lore-$(git -C "$src" rev-parse 'FETCH_HEAD^{commit}')-$os-$arch-cgo$cgo
              # No cache can hold the binary: a merge request could write to it. Only the default branch's build is taken.
              if get_built "$build" 2>/dev/null && chmod +x "$bin"/lore* && "$bin/lore" --version; then
                src=''
              else
                echo "Building lore, because no $build from the default branch could be had. $unbuilt"
                rm -f "$bin"/lore*
                git -C "$src" checkout -q FETCH_HEAD
              fi
            fi
            [ -z "$src" ] || plain_go build -C "$src" -buildvcs=false -ldflags='-s -w' -o "$bin/" ./cmd/lore
          else
            stop 2 "lore is not on PATH; set the inputs release and version, or source"
          fi
          export PATH="$bin:$PATH"
        }
        install_lore
        if [ -n "$bin" ]; then
          bin=$(cygpath -m "$bin" 2>/dev/null || echo "$bin")
          echo "$bin" >>"$GITHUB_PATH"
        fi
        if [ -n "$build" ] && [ -n "$src" ]; then
          printf 'build=%s\npath=%s\n' "$build" "$bin/lore*" >>"$GITHUB_OUTPUT"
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
      if: inputs.job != 'learn' && inputs.job != 'install'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
      # The tool cache is outside the checkout, and a self-hosted runner keeps it between runs.
      run: LORE_CACHE_DIR="${LORE_CACHE_DIR:-$RUNNER_TOOL_CACHE/lore/$GITHUB_REPOSITORY}" lore check

# Checks a merge request against the conventions in .lore/.
#
# The job has no rules of its own, on purpose: it runs in the pipelines that the
# project already has. A job that asked for merge request pipelines would start
# one that holds lore alone, and that one, green, can stand in for failing tests.
# To run in merge request pipelines, put workflow:rules in .gitlab-ci.yml.
spec:
  inputs:
    job-name:
      default: lore
      description: The name of the job.
    stage:
      default: test
      description: The job's stage, which must be one of the project's.
    image:
      default: golang:1
      description: An image with a shell, git and curl. Rules that need types also need Go, and building lore needs Go and gcc.
    release:
      default: ""
      description: The address of a repository of lore that publishes releases. Used if lore is not on PATH.
    release-url:
      default: ""
      description: In place of release, any folder that holds lore_VERSION_OS_ARCH.tar.gz.
    version:
      default: ""
      description: The version in the archive's name.
    sha256:
      default: ""
      description: The archive's SHA-256. For runners of several kinds, list one for each. With release, the default is its checksums.txt.
    source:
      default: ""
      description: A git URL or a folder of lore's source, to build if there is no release.
    source-ref:
      default: ""
      description: The commit, tag or branch of source.
---
.lore-setup:
  stage: $[[ inputs.stage ]]
  image:
    name: $[[ inputs.image ]]
    entrypoint: [""]
  needs: []
  services: []
  variables:
    LORE_RELEASE: "$[[ inputs.release ]]"
    LORE_RELEASE_URL: "$[[ inputs.release-url ]]"
    LORE_VERSION: "$[[ inputs.version ]]"
    LORE_SHA256: "$[[ inputs.sha256 ]]"
    LORE_SOURCE: "$[[ inputs.source ]]"
    LORE_SOURCE_REF: "$[[ inputs.source-ref ]]"
    LORE_BUILD_JOB: "$[[ inputs.job-name ]]-build"
  # GitLab caches only paths inside the clone, and .git is the one that no commit can put files in.
  cache:
    key: lore-$CI_COMMIT_REF_SLUG
    paths: [.git/lore-cache]
    when: always
  before_script:
    - export LORE_CACHE_DIR="$CI_PROJECT_DIR/.git/lore-cache"
    - |
      server=$CI_SERVER_URL token=$CI_JOB_TOKEN ca=$CI_SERVER_TLS_CA_FILE bin='' build=''
      private="If lore's project is private, add this one to its CI/CD job token allowlist."
      unbuilt="It needs a passed pipeline there, and on GitLab Free a public project or LORE_TOKEN."
      # get_released PROJECT FILE
      get_released() {
        get "$bin/$2" "$CI_API_V4_URL/projects/$(echo "$1" | sed 's|/|%2F|g')/packages/generic/lore/$version/$2" "JOB-TOKEN: $token"
      }
      # get_built NAME. GitLab Free lets no job token download artifacts.
      get_built() {
        url=$CI_API_V4_URL/projects/$CI_PROJECT_ID/jobs/artifacts/$(echo "$CI_DEFAULT_BRANCH" | sed 's|/|%2F|g')/raw/lore-build/$1
        url="$url?job=$(echo "$LORE_BUILD_JOB" | sed 's| |%20|g')"
        get "$bin/lore" "$url" "JOB-TOKEN: $token" || get "$bin/lore" "$url" "PRIVATE-TOKEN: ${LORE_TOKEN:-$GITLAB_TOKEN}"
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
  after_script: []

"$[[ inputs.job-name ]]":
  extends: .lore-setup
  interruptible: true
  script:
    - rm -rf lore-codequality.json lore-junit.xml
    - |
      # What is merged was checked on its way in, and must not hold up a release.
      merged=$CI_COMMIT_TAG
      [ "$CI_COMMIT_BRANCH" != "$CI_DEFAULT_BRANCH" ] || merged=yes
      [ "$CI_COMMIT_REF_PROTECTED" != true ] || [ -n "$CI_OPEN_MERGE_REQUESTS" ] || merged=yes
      # In a fork, any branch can be up for review upstream.
      for request in $(echo "$CI_OPEN_MERGE_REQUESTS" | tr , ' '); do
        [ "${request%!*}" = "$CI_PROJECT_PATH" ] || merged=''
      done
      if [ -n "$merged" ] && [ -z "$CI_MERGE_REQUEST_IID" ] && [ "$CI_PIPELINE_SOURCE" != merge_request_event ]; then
        echo "Nothing is up for review in this pipeline. Writing the empty report that merge requests are compared with."
        echo '[]' >lore-codequality.json
      else
        install_lore
        lore check --output codequality=lore-codequality.json --output junit=lore-junit.xml
      fi
  artifacts:
    when: always
    reports:
      codequality: lore-codequality.json
      junit: lore-junit.xml

# Builds lore from source once, for every other job to download. No later stage is handed its artifact.
"$[[ inputs.job-name ]]-build":
  extends: .lore-setup
  stage: .post
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $LORE_SOURCE =~ /:/
  allow_failure: true
  interruptible: true
  cache: []
  script:
    - install_lore
    - rm -rf lore-build && mkdir lore-build
    - '[ -z "$build" ] || cp "$bin/lore" "lore-build/$build"'
  artifacts:
    paths: [lore-build]
    # GitLab keeps those of the latest passed pipeline for longer.
    expire_in: 3 days

# Runs only in a scheduled pipeline that has the token, which merge request pipelines must never get.
"$[[ inputs.job-name ]]-learn":
  extends: .lore-setup
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule" && $LORE_WRITE_TOKEN
  resource_group: lore-learn
  variables:
    GIT_DEPTH: "0"
  cache:
    key: lore-learn
  script:
    - install_lore
    - lore learn --open
    - lore report --output html=lore-report.html
  artifacts:
    paths: [lore-report.html]

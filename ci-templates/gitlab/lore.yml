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
      default: golang:1.26
      description: An image with a shell and git. Rules that need types, and building lore, also need Go.
    release-url:
      default: ""
      description: The folder that holds lore_VERSION_OS_ARCH.tar.gz. Used if lore is not on PATH.
    version:
      default: ""
      description: The version in the archive's name.
    sha256:
      default: ""
      description: The archive's SHA-256. For runners of several kinds, list one for each.
    source:
      default: ""
      description: A git URL or a folder of lore's source, to build if there is no release-url.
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
    LORE_RELEASE_URL: "$[[ inputs.release-url ]]"
    LORE_VERSION: "$[[ inputs.version ]]"
    LORE_SHA256: "$[[ inputs.sha256 ]]"
    LORE_SOURCE: "$[[ inputs.source ]]"
    LORE_SOURCE_REF: "$[[ inputs.source-ref ]]"
  # GitLab caches only paths inside the clone, and .git is the one that no commit can put files in.
  cache:
    key: lore-$CI_COMMIT_REF_SLUG
    paths: [.git/lore-cache]
    when: always
  before_script:
    - export LORE_CACHE_DIR="$CI_PROJECT_DIR/.git/lore-cache"
    - |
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

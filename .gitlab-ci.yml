# On a tag such as v1.0.0, publishes the archives, their checksums and the image in this project. See docs/install.md.
workflow:
  rules:
    - if: $CI_COMMIT_TAG =~ /^v\d+\.\d+\.\d+/

archives:
  image: golang:1
  timeout: 2h
  variables:
    GIT_DEPTH: "0"
    LORE_HOME: $CI_PROJECT_URL
  script:
    - apt-get update -qq && apt-get install -qq --yes jq python3-pip >/dev/null
    - scripts/release/build
    - scripts/release/publish dist

container:
  image: docker:28
  services: [docker:28-dind]
  rules:
    - if: $CI_REGISTRY
  variables:
    DOCKER_TLS_CERTDIR: /certs
  script:
    - version=${CI_COMMIT_TAG#v}
    - echo "$CI_REGISTRY_PASSWORD" | docker login --username "$CI_REGISTRY_USER" --password-stdin "$CI_REGISTRY"
    - docker build --build-arg "VERSION=$version" --build-arg "LORE_HOME=$CI_PROJECT_URL" --tag "$CI_REGISTRY_IMAGE:$version" .
    - docker push "$CI_REGISTRY_IMAGE:$version"

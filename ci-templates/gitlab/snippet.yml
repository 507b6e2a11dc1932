# One pipeline for each push: the merge request's if there is one, else the branch's.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS && $CI_PIPELINE_SOURCE == "push"
      when: never
    - when: always
      # Tells lore that a title which a branch does not have yet will be checked later.
      variables: {LORE_MERGE_REQUEST_PIPELINES: "true"}

include:
  - local: .gitlab/lore.yml
    inputs:
      # Unless the image has lore, set release and version, or source.
      source: ""

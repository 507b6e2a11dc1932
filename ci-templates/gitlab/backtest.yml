# A backtest in four shards. Run it on the default branch, with lore on the PATH.
# To replay a review history, give each shard the same file, and fetch the review refs.
backtest:
  parallel: 4
  variables: {GIT_DEPTH: "0"}
  script:
    - git update-ref --no-deref refs/remotes/origin/HEAD "$CI_COMMIT_SHA" # every shard gets the same tip
    - lore backtest --limit 0 --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --format json > "shard-$CI_NODE_INDEX.json"
  artifacts: {paths: [shard-*.json]}

backtest-report:
  needs: [backtest]
  script: lore backtest --merge shard-*.json

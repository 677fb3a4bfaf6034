# A job for each runtime and one that merges them, written for examples/company. It takes the same
# two repository variables as github.yml.
name: urlconform
on: [push, pull_request]
permissions:
  contents: read
env:
  URLCONFORM_GIT: ${{ vars.URLCONFORM_GIT }}
  URLCONFORM_VERSION: ${{ vars.URLCONFORM_VERSION }}

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: payments, only: payments, java: "21" }
          - { name: storefront, only: storefront, node: "22" }
          - { name: billing, only: billing, php: "8.4" }
          # A route runs only where both of its ends do.
          - { name: routes, only: "* -> *", java: "21", node: "22", php: "8.4" }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        if: matrix.java
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - uses: actions/setup-node@v6
        if: matrix.node
        with:
          node-version: ${{ matrix.node }}
      - uses: shivammathur/setup-php@v2
        if: matrix.php
        with:
          php-version: ${{ matrix.php }}
      - name: Download urlconform
        run: |
          mkdir "$RUNNER_TEMP/urlconform" && cd "$RUNNER_TEMP/urlconform"
          file=urlconform-$(uname -s)-$(uname -m).tar.gz
          url=${URLCONFORM_GIT%.git}/releases/download/$URLCONFORM_VERSION/$file
          curl -fsSL --retry 3 -O "$url" -O "$url.sha256"
          shasum -a 256 --check "$file.sha256"
          tar -xzf "$file"
          pwd >>"$GITHUB_PATH"
      - run: urlconform check --only "$ONLY"
        env:
          ONLY: ${{ matrix.only }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.name }}
          path: reports/results.json

  # Make this the required check. It also fails if something required ran in no job.
  gate:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - name: Download urlconform
        run: |
          mkdir "$RUNNER_TEMP/urlconform" && cd "$RUNNER_TEMP/urlconform"
          file=urlconform-$(uname -s)-$(uname -m).tar.gz
          url=${URLCONFORM_GIT%.git}/releases/download/$URLCONFORM_VERSION/$file
          curl -fsSL --retry 3 -O "$url" -O "$url.sha256"
          shasum -a 256 --check "$file.sha256"
          tar -xzf "$file"
          pwd >>"$GITHUB_PATH"
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: jobs
      # The results of the last run that passed, on this branch or else on the default one.
      - uses: actions/cache@v5
        with:
          path: earlier.json
          key: urlconform-results-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: urlconform-results-
      - run: |
          since=()
          if [[ -f earlier.json ]]; then since=(--since earlier.json); fi
          urlconform report jobs/*/results.json "${since[@]}"
          cp reports/results.json earlier.json
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: urlconform
          path: reports/

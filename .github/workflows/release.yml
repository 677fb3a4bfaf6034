# Pushing a tag such as v1.2.3 publishes a release with the files of `make dist` from four machines.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        machine: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.machine }}
    steps:
      - uses: actions/checkout@v6
      - run: make dist
      - name: Run what was packed
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          test "$(./urlconform --version)" = "urlconform ${GITHUB_REF_NAME#v}"
          ./urlconform check --only python/recipe
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.machine }}
          path: dist/

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes urlconform-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

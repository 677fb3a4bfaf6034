# Like github.yml, for a copy of urlconform that has no releases: it builds once, and later runs
# restore that build. URLCONFORM_VERSION is a tag or a commit, never a branch.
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
    steps:
      - uses: actions/checkout@v6
      - id: cached
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/urlconform
          key: urlconform-build-${{ runner.os }}-${{ runner.arch }}-${{ env.URLCONFORM_GIT }}-${{ env.URLCONFORM_VERSION }}
      - if: steps.cached.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$URLCONFORM_GIT" --rev "$URLCONFORM_VERSION" --root "$RUNNER_TEMP/urlconform"
      # Saved here, because a job whose gate fails saves nothing at its end.
      - if: steps.cached.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/urlconform
          key: ${{ steps.cached.outputs.cache-primary-key }}
      - run: echo "$RUNNER_TEMP/urlconform/bin" >>"$GITHUB_PATH"
      # Set up your runtimes and build your services here, as for their tests.
      - run: urlconform check
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: urlconform
          path: reports/

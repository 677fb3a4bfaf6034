# Copy to .github/workflows/urlconform.yml, and set two repository variables: URLCONFORM_GIT, the
# URL of urlconform's repository, and URLCONFORM_VERSION, the tag of a release.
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
      - name: Download urlconform
        run: |
          mkdir "$RUNNER_TEMP/urlconform" && cd "$RUNNER_TEMP/urlconform"
          file=urlconform-$(uname -s)-$(uname -m).tar.gz
          url=${URLCONFORM_GIT%.git}/releases/download/$URLCONFORM_VERSION/$file
          curl -fsSL --retry 3 -O "$url" -O "$url.sha256"
          shasum -a 256 --check "$file.sha256"
          tar -xzf "$file"
          pwd >>"$GITHUB_PATH"
      # Set up your runtimes and build your services here, as for their tests.
      - run: urlconform check
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: urlconform
          path: reports/

name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: Test and bundle on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, tests: .ci/run }
          - { os: windows-latest, tests: python .ci/test }
          - { os: macos-latest, tests: python .ci/test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12" # the oldest that the official engine and toolkit install on
      - run: ${{ matrix.tests }}
      - run: python .ci/bundle
      - uses: actions/upload-artifact@v6
        with:
          name: arcgames-${{ runner.os }}
          path: dist/arcgames-*
          if-no-files-found: error

  release:
    name: Attach the archives to the tag's release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
      - run: gh release upload "$GITHUB_REF_NAME" dist/* --clobber

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # Links copied on the desktop begin with this address, and so does that of the site's picture.
  FANORONA_SITE: ${{ vars.FANORONA_SITE }}
  FANORONA_SERVER: ${{ vars.FANORONA_SERVER }}

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release/*.tar.gz

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/web && tar -czf fanorona-site.tar.gz dist
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: fanorona-site.tar.gz

  publish:
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

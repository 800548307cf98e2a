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

  desktop:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built with, so this is the oldest system that it is to start on.
          - { system: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows-latest }
          - { system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
      - run: tar -xzf fanorona-site.tar.gz
      # The container has no Rust until the script installs it.
      - if: ${{ !matrix.container }}
        run: rustup update stable
      - run: scripts/release --site=dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release/*.tar.gz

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

# Builds the archives for a version tag, attaches them to a release, and publishes the web build to Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The system that builds a Linux program decides which glibc it needs. This is Debian 12, on which
    # .ci/run checks that 2.34 is enough.
    container: rust:1.96.0-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: Install the compilers
        run: |
          apt-get update
          apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64 python3
          rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
      - run: cargo test --locked
      - run: ./build_archives.sh
      - uses: actions/upload-artifact@v7
        with:
          name: archives
          path: target/archives/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" ./gridforge-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

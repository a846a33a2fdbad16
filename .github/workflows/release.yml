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
    # The oldest runner, so that the Linux build needs no newer glibc than it must.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - name: Install the compilers
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64
          rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown,x86_64-pc-windows-gnu
          rustup default 1.96.0
      - run: cargo test --locked
      - run: ./build_archives.sh
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/archives/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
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
        uses: actions/deploy-pages@v4

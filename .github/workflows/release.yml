# A tag such as v1.2.3 makes a draft release with the downloads, to be tried and then published by hand.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    strategy:
      matrix:
        include:
          # An old Ubuntu, as the program needs a C library as new as the one that it was built with.
          - system: linux
            os: ubuntu-latest
            container: ubuntu:22.04
            packages: dpkg-dev help2man pkg-config libudev-dev
            targets: x86_64-unknown-linux-gnu
          - system: windows
            os: ubuntu-latest
            packages: gcc-mingw-w64-x86-64 zip
            targets: x86_64-pc-windows-gnu
          - system: macos
            os: macos-latest
            targets: aarch64-apple-darwin,x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - name: Give the container the tools that a runner has
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git python3 sudo
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends ${{ matrix.packages }}
      - run: rustup toolchain install stable --profile minimal --no-self-update --target ${{ matrix.targets }}
      - name: Check that the tag is the version in Cargo.toml
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: packaging/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/downloads/*
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./hoverslam*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # Students' machines may lack the C runtime's library.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - name: Install the toolchain
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          rustup default stable
          if [[ "$TARGET" == *musl ]]; then
            sudo apt-get update
            sudo apt-get install -y musl-tools
            echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
          fi
      - name: Build
        run: cargo build --release --locked --target "$TARGET"
      - name: Try it
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          "target/$TARGET/release/pathstep" solve bfs --json | grep '"moves":8'
      - name: Pack
        run: |
          name="pathstep-$TARGET"
          mkdir "$name" dist
          cp -r README.md LICENSE-MIT LICENSE-APACHE docs "$name"
          if [[ "$TARGET" == *windows* ]]; then
            cp "target/$TARGET/release/pathstep.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/pathstep" "$name"
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum pathstep-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes pathstep-* SHA256SUMS

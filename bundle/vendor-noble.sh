#!/bin/sh
# Rebuilds the page's copy of the @noble packages, and their licences. Run it after changing a version here.
set -eu
packages="@noble/ciphers@2.5.0 @noble/curves@2.5.1 @noble/hashes@2.5.1"
vendor=$(cd "$(dirname "$0")/../palace_net/ui/web/page/vendor" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
npm install --silent --no-audit --no-fund --prefix . $packages esbuild@0.28.2
npx esbuild --bundle --minify --format=esm --target=es2020 --legal-comments=none --outfile="$vendor/noble.js" \
    --banner:js="/* Parts of $packages, put together by bundle/vendor-noble.sh. MIT licences: see noble.txt. */" <<'END'
export { chacha20poly1305 } from "@noble/ciphers/chacha.js";
export { x25519 } from "@noble/curves/ed25519.js";
export { hkdf } from "@noble/hashes/hkdf.js";
export { sha256 } from "@noble/hashes/sha2.js";
END
(cd node_modules && tail -n +1 @noble/*/LICENSE) > "$vendor/noble.txt"

#!/usr/bin/env bash
# Prepares the autograder's machine, whose distribution must package GCC 16.
set -euo pipefail

apt-get update
apt-get install --yes --no-install-recommends gcc-16 libc6-dev make libcunit1-dev
ln -sf /usr/bin/gcc-16 /usr/local/bin/cc

#!/bin/sh
# Takes the same environment as launcher.mjs, for a program that is driven through pipes.
exec nsenter "$LAUNCHER_NAMESPACE" "$LAUNCHER_PROGRAM" "$@"

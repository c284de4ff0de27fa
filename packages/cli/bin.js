#!/usr/bin/env node
// Not built, so that a package manager can link the command before the first build.
import './dist/main.js';

packages:
  - packages/*

engineStrict: true
strictPeerDependencies: true
onlyBuiltDependencies: [esbuild]

# For those who install from git with pnpm 12.
pmOnFail: ignore
allowBuilds:
  esbuild: true

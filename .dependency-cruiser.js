// Imports run one way: core <- haunting | dungeon <- plugin <- minecraft | storage | dashboard | testing <- cli.
// The sandbox stands alone.
const inner = ['core', 'haunting', 'dungeon', 'plugin']
const mayImport = {
  core: [],
  haunting: ['core'],
  dungeon: ['core'],
  plugin: ['core', 'haunting', 'dungeon'],
  minecraft: inner,
  storage: inner,
  dashboard: inner,
  testing: inner,
  sandbox: [],
}

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `${folder}-layer`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'no-io-inside',
      severity: 'error',
      from: { path: `^src/(${inner.join('|')})/` },
      to: { dependencyTypes: ['core'], pathNot: '^(node:)?events$' },
    },
    {
      name: 'dungeons-share-only-common',
      severity: 'error',
      from: { path: '^src/dungeon/([^/]+)/' },
      to: { path: '^src/dungeon/', pathNot: '^src/dungeon/(common|$1)/' },
    },
    {
      name: 'page-stands-alone',
      severity: 'error',
      from: { path: '^src/dashboard/(page/|wire)' },
      to: { pathNot: '^src/dashboard/(page/|wire)' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'only-declared-packages',
      severity: 'error',
      from: { path: '^src/' },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
}

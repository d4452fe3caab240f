// Imports run one way: core <- haunting <- plugin <- minecraft | storage | testing <- cli. The sandbox stands alone.
const inner = ['core', 'haunting', 'plugin']
const mayImport = {
  core: [],
  haunting: ['core'],
  plugin: ['core', 'haunting'],
  minecraft: inner,
  storage: inner,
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

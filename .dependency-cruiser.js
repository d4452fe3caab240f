// Imports run one way. A folder may import only those that are listed for it, and the rules, which are pure.
const RULES = '(haunting/(rules|behaviours)|depths/rules|vaults/rules|network/rules|grid)/'
const BOT = 'minecraft/transports/bot/'

const base = ['core', 'storage', 'config', 'ports', 'messages']
const features = [...base, 'players', 'haunting', 'travel', 'depths', 'vaults', 'admin', 'menus', 'network']
const mayImport = {
  core: [],
  storage: ['core'],
  config: ['core', 'storage'],
  ports: ['core'],
  messages: ['core', 'ports'],
  players: base,
  haunting: [...base, 'players'],
  travel: [...base, 'players', 'haunting'],
  depths: [...base, 'travel'],
  vaults: [...base, 'travel'],
  network: [...base, 'players', 'haunting'],
  admin: [...base, 'players', 'haunting', 'travel'],
  menus: [...base, 'players', 'haunting', 'travel', 'admin'],
  // The datapack has a function for each piece of the Depths.
  minecraft: [...base, 'haunting', 'travel', 'depths/play/building/pieces'],
  integrations: [...base, 'players', 'admin'],
  dashboard: features,
  app: [...features, 'minecraft', 'integrations', 'dashboard'],
  testing: [...features, 'app'],
}

const rule = (name, from, to) => ({ name, severity: 'error', from, to })
const outside = (...folders) => ({ path: '^src/', pathNot: `^src/(${folders.join('|')})` })

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) =>
      rule(
        `${folder}-layer`,
        { path: `^src/${folder}/` },
        outside(RULES, ...[folder, ...allowed].map((each) => `${each}/`)),
      ),
    ),
    rule('no-feature-below-the-rules', { path: '^src/(core|storage)/' }, { path: `^src/${RULES}` }),
    rule('grid-stands-alone', { path: '^src/grid/' }, outside('core/', 'grid/')),
    rule(
      'rules-import-only-rules',
      { path: '^src/([^/]+)/(rules|behaviours)/' },
      outside('core/', 'grid/', '$1/(rules|behaviours)/'),
    ),
    rule(
      'dungeons-do-not-meet',
      { path: '^src/(depths|vaults)/' },
      { path: '^src/(depths|vaults)/', pathNot: '^src/$1/' },
    ),
    rule('sandbox-stands-alone', { path: '^src/sandbox/' }, outside('sandbox/')),
    rule('page-stands-alone', { path: '^src/dashboard/(page/|wire)' }, { pathNot: '^src/dashboard/(page/|wire)' }),
    rule(
      'no-io-in-rules-or-play',
      { path: `^src/(${RULES}|(core|ports|messages)/|[^/]+/play/)` },
      { dependencyTypes: ['core'], pathNot: '^(node:)?events$' },
    ),
    rule(
      'only-the-wiring-chooses-a-transport',
      { pathNot: `^src/(app/|cli/|minecraft/transports/choose|${BOT})` },
      { path: `^src/${BOT}` },
    ),
    rule(
      'only-the-bot-speaks-the-protocol',
      { pathNot: `^src/(${BOT}|sandbox/|cli/demo/)` },
      { path: 'node_modules/(mineflayer|minecraft-data|minecraft-protocol|flying-squid|prismarine-(?!nbt/)[^/]+)/' },
    ),
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    rule('only-declared-packages', { path: '^src/' }, { dependencyTypes: ['npm-dev', 'npm-no-pkg'] }),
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

// Each folder may import only those before it in its list. Type imports and lazy ones count.
const LAYERS = {
  'packages/rules/src': 'lib model engine state features book game',
  'packages/rules/src/model': 'dice odds records packs',
  'packages/rules/src/features': `erasure talk dice chronicle chart threads edition safety pictures spotlight crew conflict scores voyage seats
    contest war-of-words feats options checks oracle solo fates undo turns pace`,
  'packages/protocol/src': 'migrations files',
  'packages/host/src': 'lib store ledger files room',
  'apps/server/src': 'lib cluster config env storage features transport app cli',
  'apps/server/src/storage': 'sql sqlite postgres',
  'apps/server/src/features': 'pictures files packs upkeep restore alerts jobs',
  'apps/server/src/transport': 'http sockets',
  'apps/web/src': 'platform ui offline session text widgets features app',
  'apps/web/src/widgets': 'art postcard reference story dice stage commands scores options crew seats',
  'apps/web/src/features': `unsent pictures chronicle crowd talk chart odds crew threads options spotlight conflict war-of-words feats contest
    scores oracle packs safety undo alerts pace voyage solo lessons seats book replay overlay tv lobby`,
};

function forbid(name, from, to, comment) {
  return { name, comment, severity: 'error', from, to };
}

function layered([root, list]) {
  const order = list.split(/\s+/);
  const within = (folders) => `^${root}/(${folders.join('|')})/`;
  return [
    ...order.map((folder, at) =>
      forbid(
        'imports-only-earlier-layers',
        { path: within([folder]) },
        { path: within([...order.slice(at + 1), '$^']) },
        `In ${root}, the order is: ${order.join(', ')}.`,
      ),
    ),
    forbid('folder-is-listed-in-LAYERS', { path: `^${root}/[^/]+/`, pathNot: within(order) }, {}),
  ];
}

const ENTRY_POINTS = [
  ...Object.values(require('./packages/rules/package.json').exports).map((file) => `^packages/rules/${file.slice(2)}$`),
  '^packages/host/src/index.ts$',
];

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).flatMap(layered),
    forbid('no-rings-of-files', {}, { circular: true }),
    // `mdast` is only types, which the compiler finds in @types.
    forbid('no-unresolved', {}, { couldNotResolve: true, pathNot: '^mdast$' }),
    forbid(
      'only-through-entry-points',
      { path: '^(apps|packages)/([^/]+)/' },
      { path: '^packages/(rules|host)/src/', pathNot: ['^packages/$2/', ...ENTRY_POINTS] },
    ),
    forbid(
      'no-package-imports-its-own-entry-point',
      { path: '^packages/(rules|host)/src/' },
      { path: '^packages/$1/src/[^/]+$' },
    ),
    forbid(
      'queries-write-nothing',
      { path: '\\.queries\\.ts$' },
      { path: '^packages/rules/src/engine/transaction' },
      'A file that writes to a transaction is named *.effects.ts, or *.commands.ts if it holds rules.',
    ),
    forbid(
      'rules-are-pure',
      { path: '^packages/rules/src' },
      {
        pathNot:
          '^(packages/rules/src|packages/content/\\w+/(basics|book|fates|grammar|war-of-words).json|node_modules/(zod|format-message-parse|syllable|@noble/hashes)/)',
      },
    ),
    forbid(
      'protocol-knows-only-rules',
      { path: '^packages/protocol/src' },
      {
        pathNot:
          '^(packages/(protocol|rules)/src|node_modules/(zod|encoding-japanese|@humanwhocodes/momoa|@streamparser/json)/)',
      },
    ),
    forbid(
      'host-knows-no-transport',
      { path: '^packages/host/src' },
      { pathNot: '^packages/(host|protocol|rules)/src' },
    ),
    forbid(
      'nothing-imports-an-app',
      { path: '^(apps|packages)/([^/]+)/', pathNot: '^packages/testkit/server/' },
      { path: '^apps/', pathNot: '^apps/$2/' },
    ),
    forbid(
      'no-island-in-a-script',
      { path: '^apps/web/' },
      { path: '^packages/content/\\w+/(index|islands)' },
      'Every player fetches the scripts, and islands hold secrets.',
    ),
    forbid('no-node-in-the-browser', { path: '^apps/web/src' }, { dependencyTypes: ['core'] }),
    forbid(
      'source-imports-no-tests',
      { path: '/src/' },
      { path: '^((apps|packages)/[^/]+/test|packages/testkit|e2e)/' },
    ),
    forbid(
      'tests-share-only-the-testkit',
      { path: '^(apps|packages)/([^/]+)/' },
      { path: '^(apps|packages)/[^/]+/test/', pathNot: '^$1/$2/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
      extensions: ['.ts', '.tsx', '.js'],
    },
  },
};

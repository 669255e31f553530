import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';

/** The parts of a rule and of an option that work out what comes of a command, which only the server may do. */
const DECIDING = { rule: ['decide', 'past'], option: ['follow', 'lift'] };

function isOption({ id }: ESTree.VariableDeclarator): boolean {
  const type = id.typeAnnotation?.typeAnnotation;
  return type?.type === 'TSTypeReference' && type.typeName.type === 'Identifier' && type.typeName.name === 'Option';
}

/** The module with those parts blanked out, so that every other character stays where it was. */
function withoutDecisions(file: string, source: string): string {
  let left = source;
  function blank(body: ESTree.Node | null | undefined, names: string[]): void {
    if (body?.type !== 'ObjectExpression') return;
    body.properties.forEach((part, index) => {
      if (part.type !== 'Property' || part.key.type !== 'Identifier' || !names.includes(part.key.name)) return;
      const end = body.properties[index + 1]?.start ?? body.end - 1;
      left = left.slice(0, part.start) + left.slice(part.start, end).replace(/[^\n]/g, ' ') + left.slice(end);
    });
  }
  new Visitor({
    CallExpression({ callee, arguments: [, , body] }) {
      if (callee.type === 'Identifier' && callee.name === 'rule') blank(body, DECIDING.rule);
    },
    VariableDeclarator(declared) {
      if (isOption(declared)) blank(declared.init, DECIDING.option);
    },
  }).visit(parseSync(file, source).program);
  return left;
}

/**
 * A rule keeps its check and its decision side by side, but a browser runs only the check. Leaving the decisions out
 * lets the bundler drop all that they alone use, such as the dealing of dice and the oracle's tables.
 */
export function checksOnly(): Plugin {
  return {
    name: 'checks-only',
    enforce: 'pre',
    transform: {
      filter: { id: /packages\/rules\/src\/.*\.ts$/, code: /\brule\(|: Option\b/ },
      handler: (source, file) => ({ code: withoutDecisions(file, source), map: null }),
    },
  };
}

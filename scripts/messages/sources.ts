import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

export const SCREENS = ['apps/web/src', 'apps/web/service-worker'];
export const SOURCES = [
  'packages/rules/src',
  'packages/protocol/src',
  'packages/host/src',
  'apps/server/src',
  ...SCREENS,
];

export function parsed(file: string, text = readFileSync(file, 'utf8')): ts.SourceFile {
  return ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
}

export function sourcesIn(folders: readonly string[]): ts.SourceFile[] {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  return files
    .filter((file) => /\.tsx?$/.test(file))
    .sort()
    .map((file) => parsed(file));
}

export function nodesOf(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  (function visit(node: ts.Node): void {
    nodes.push(node);
    node.forEachChild(visit);
  })(root);
  return nodes;
}

export function placeOf(node: ts.Node): string {
  const source = node.getSourceFile();
  return `${source.fileName}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

/** The name of what a call calls, without whatever it is a method of. */
export function calleeOf({ expression }: ts.CallExpression | ts.NewExpression): string {
  return (ts.isPropertyAccessExpression(expression) ? expression.name : expression).getText();
}

import { readFileSync } from 'node:fs';
import { keyOf } from '@wine-dark-sea/rules/lib';
import ts from 'typescript';
import { UNSCRIPTED } from '../build/languages';
import { calleeOf, nodesOf, placeOf, SOURCES, sourcesIn } from './sources';

/** A message that is stored or sent has a `code`. One that only a screen shows is known by its English. */
export type Source = { code?: string; english: string; files: string[] };

const PAGE = 'apps/web/index.html';

function messagesIn(source: ts.SourceFile): Omit<Source, 'files'>[] {
  return nodesOf(source).flatMap((node) => {
    if (!ts.isCallExpression(node) || !/^(?:t|rich|msg)$/.test(calleeOf(node))) return [];
    const written = node.arguments.slice(0, calleeOf(node) === 'msg' ? 2 : 1).map((argument) => {
      if (ts.isStringLiteralLike(argument)) return argument.text;
      throw new Error(`${placeOf(node)}: a message must be written out, so that it can be found and translated.`);
    });
    return { english: written.pop() ?? '', code: written.pop() };
  });
}

/** Every message of the game, once, in the order of the source. */
export function extract(sources = sourcesIn(SOURCES)): Source[] {
  const unscripted = [...readFileSync(PAGE, 'utf8').matchAll(UNSCRIPTED)].map(([, , english = '']) => ({ english }));
  const byFile = [
    ...sources.map((source) => [source.fileName, messagesIn(source)] as const),
    [PAGE, unscripted] as const,
  ];
  const found = new Map<string, Source>();
  for (const [file, messages] of byFile)
    for (const message of messages as Omit<Source, 'files'>[]) {
      const key = keyOf(message.english, message.code);
      const known = found.get(key) ?? { ...message, files: [] };
      if (known.english !== message.english)
        throw new Error(
          `${file}: “${message.english}” has the same code or key as “${known.english}”, in ${known.files[0]}.`,
        );
      found.set(key, { ...known, files: [...new Set([...known.files, file])] });
    }
  return [...found.values()];
}

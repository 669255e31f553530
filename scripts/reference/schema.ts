import { commandMessage } from '@wine-dark-sea/protocol/socket';
import * as core from '@wine-dark-sea/rules/core';
import * as feats from '@wine-dark-sea/rules/feats';
import { RULES } from '@wine-dark-sea/rules/game';
import * as war from '@wine-dark-sea/rules/war-of-words';
import * as z from 'zod/mini';

export type Shape = z.core.JSONSchema.JSONSchema;

const capitalised = (name: string) => name.replace(/^./, (first) => first.toUpperCase());

/** A part that several shapes share is called as it is exported. Whole records and entries go by their kind. */
function sharedNames() {
  const names = z.registry<{ id: string }>();
  const wholes = new Set<unknown>([...core.tableRecord.def.options, core.tableRecord, core.entry]);
  for (const [prefix, module] of Object.entries({ '': core, War: war, Feat: feats })) {
    for (const [name, value] of Object.entries<unknown>(module)) {
      if (value instanceof z.ZodMiniType && !wholes.has(value) && !names.has(value))
        names.add(value, { id: prefix + capitalised(name) });
    }
  }
  return names;
}

/** The JSON Schema of every command, record and entry, as `$defs` named `Command`, `Record` and `Entry`. */
export function jsonSchema(): Shape {
  const command = z.union(
    [...RULES.values()]
      .sort((a, b) => (a.type < b.type ? -1 : 1))
      .map(({ type, schema }) => z.extend(commandMessage, { type: z.literal(type), args: schema })),
  );
  const metadata = sharedNames();
  const roots = { Command: command, Record: core.tableRecord, Entry: core.entry };
  for (const [id, schema] of Object.entries(roots)) metadata.add(schema, { id });
  return { title: 'The Wine Dark Sea', ...z.toJSONSchema(z.union(Object.values(roots)), { metadata, io: 'input' }) };
}

/** A pack's shape, for editors. `check-pack` also checks the lengths of texts, and how the parts fit together. */
export function packSchema(): Shape {
  return {
    title: 'A pack for The Wine Dark Sea',
    ...z.toJSONSchema(core.pack, { metadata: sharedNames(), io: 'input' }),
  };
}

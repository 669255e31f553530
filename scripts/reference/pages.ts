import { markdown } from './markdown';
import { jsonSchema, packSchema } from './schema';

/** The generated pages, by path. */
export function referencePages(): Record<string, string> {
  const schema = jsonSchema();
  const json = (value: object) => `${JSON.stringify(value, null, 1)}\n`;
  return {
    'docs/reference.md': markdown(schema),
    'docs/schema.json': json(schema),
    'docs/pack.schema.json': json(packSchema()),
  };
}

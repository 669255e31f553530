import { markdown } from './markdown';
import { jsonSchema } from './schema';

/** The generated pages, by path. */
export function referencePages(): Record<string, string> {
  const schema = jsonSchema();
  return { 'docs/reference.md': markdown(schema), 'docs/schema.json': `${JSON.stringify(schema, null, 1)}\n` };
}

import * as z from 'zod/mini';
import { type Message, msg } from './messages';
import { type Refusal, refuse } from './refusal';

export type Parsed<T> = { value: T; refusal: null } | { value: null; refusal: Refusal };

/** zod carries only a string, so a schema's message is found again by its English. There are as many as the source has. */
const SCHEMA_MESSAGES = new Map<string, Message>();

/** A message as a schema's error. */
export function complaint(message: Message): string {
  SCHEMA_MESSAGES.set(message.text, message);
  return message.text;
}

function causeOf(issue: z.core.$ZodIssue): Message {
  switch (issue.code) {
    case 'invalid_type':
      return msg('wrong-type', 'It should be of the type “{type}”.', { type: issue.expected });
    case 'too_big':
      return msg('too-big', 'It is too big: the most is {most}.', { most: `${issue.maximum}` });
    case 'too_small':
      return msg('too-small', 'It is too small: the least is {least}.', { least: `${issue.minimum}` });
    case 'unrecognized_keys':
      return msg('unknown-field', 'There is no field “{field}”.', { field: `${issue.keys[0]}`.slice(0, 40) });
    case 'invalid_value':
      return msg('unknown-value', 'It should be one of: {choices}.', {
        choices: issue.values.join(', ').slice(0, 200),
      });
    case 'invalid_union':
      return msg('unknown-kind', 'That is not one of the known kinds.');
    default:
      return msg('wrong-form', 'It does not have the right form.');
  }
}

/** The schema's own message, if it gave one. */
export function complaintOf(issue: z.core.$ZodIssue): Message | undefined {
  return SCHEMA_MESSAGES.get(issue.message);
}

/** Reads untrusted input. A schema's own message stands as it is; any other gains the name of the field at fault. */
export function parse<S extends z.ZodMiniType>(schema: S, input: unknown): Parsed<z.output<S>> {
  const result = z.safeParse(schema, input);
  if (result.success) return { value: result.data, refusal: null };
  const [issue = { code: 'custom', path: [], message: '' }] = result.error.issues;
  const [field, cause] = [issue.path.join('.').slice(0, 200), causeOf(issue)];
  const malformed = field
    ? msg('malformed-field', 'Malformed at “{field}”. {cause}', { field, cause })
    : msg('malformed', 'Malformed. {cause}', { cause });
  return { value: null, refusal: refuse(complaintOf(issue) ?? malformed) };
}

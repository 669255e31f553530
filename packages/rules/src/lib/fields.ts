import * as z from 'zod/mini';
import { charactersOf, isTooDense } from './lengths';
import { type Message, msg } from './messages';
import { complaint } from './parse';

export const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** At least 128 bits in base64url. */
export const secret = z
  .string()
  .check(
    z.regex(/^[\w-]{22,64}$/, complaint(msg('link-incomplete-ask', 'That link is incomplete. Ask for it again.'))),
  );

export const count = z.int().check(z.gte(0));

export function between(least: number, most: number, what: Message) {
  const error = {
    error: () =>
      complaint(
        msg('must-whole-number', '{what} must be a whole number from {least} to {most}.', { what, least, most }),
      ),
  };
  return z.int(error).check(z.gte(least, error), z.lte(most, error));
}

const CONTROL = /\p{Cc}/u;
const CONTROL_BESIDES_LAYOUT = /[^\P{Cc}\n\r\t]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

/** The checks of a limit on characters. */
export function atMost(most: number, what: Message) {
  return [
    z.refine<string>((text) => text.length <= most || charactersOf(text).length <= most, {
      error: () =>
        complaint(msg('most-characters-long', '{what} can be at most {most} characters long.', { what, most })),
    }),
    z.refine<string>((text) => !isTooDense(text, most), {
      error: () => complaint(msg('too-many-accents', '{what} has too many accents or joined emoji.', { what })),
    }),
  ];
}

/** One line of a player's text, which may be empty. */
export function optionalLine(what: Message, most: number) {
  return z.string().check(
    z.trim(),
    ...atMost(most, what),
    z.refine((text) => !CONTROL.test(text), {
      error: () => complaint(msg('must-one-line', '{what} must be one line of plain text.', { what })),
    }),
  );
}

export function line(what: Message, most: number) {
  return optionalLine(what, most).check(
    z.refine((text) => VISIBLE.test(text), { error: () => complaint(msg('needed', '{what} is needed.', { what })) }),
  );
}

/** Any number of lines. A command always calls this field `text`, so that `check` can hold it to the host's limit. */
export const optionalProse = z.string().check(
  z.trim(),
  z.refine(
    (text) => !CONTROL_BESIDES_LAYOUT.test(text),
    complaint(msg('text-holds-control', 'The text holds a control character.')),
  ),
);

export const prose = optionalProse.check(
  z.refine((text) => VISIBLE.test(text), complaint(msg('write-something-first', 'Write something first.'))),
);

export const languageTag = z
  .string()
  .check(
    z.regex(
      /^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$/,
      complaint(msg('language-tag-such', 'A language is a tag, such as “en” or “pt-BR”.')),
    ),
  );

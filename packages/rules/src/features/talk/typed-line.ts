import { clipped, msg, type Parsed, refuse } from '../../lib';
import { type Hearer, readHearer } from './hearers';
import { plainSigns } from './keyboards';

export type Said = { text: string } | { dice: string };

// The slash key of a Japanese keyboard gives “・”, and a phone may put a space after it, or a full stop after the word.
const ROLL = /^[/\\・]\s*r(?:oll)?(?:(?![a-z])|(?=d\s*(?:[\d%]|f\b)))[.:]?/i;
const WHISPER = /^[/\\・]\s*w(?:hisper)?(?![a-z])[.,:]?/i;
const UNKNOWN = /^\/\s*[a-z]+(?=[\s.,:]|$)/i;

function after(command: RegExp, text: string): string | undefined {
  const [found] = command.exec(plainSigns(text)) ?? [];
  return found && text.slice(found.length).trim();
}

function readSaid(text: string): Parsed<Said> {
  const dice = after(ROLL, text);
  if (dice !== undefined) return { value: { dice: dice.replace(/\s/g, ' ') }, refusal: null };
  const [command] = UNKNOWN.exec(plainSigns(text)) ?? [];
  if (!command) return { value: { text: text.replace(/^[/／](?=[/／])/, '') }, refusal: null };
  const reason = WHISPER.test(command)
    ? msg('whisper-one-hearer', 'A whisper has one hearer. Send another for the next.')
    : msg(
        'no-roll-roll',
        'There is no “{command}”. Roll with /roll 2d6, whisper with /w and a name, or begin with // to write a slash.',
        { command: clipped(command, 20) },
      );
  return { value: null, refusal: refuse(reason) };
}

/** Half of a command is always wrong, so a box keeps its fault back until it is sent. */
export function isCommand(typed: string): boolean {
  return /^[/\\・]/.test(plainSigns(typed.trim()));
}

/**
 * What is typed in a box: words, or after `/roll` the dice. After `/w Name`, either is only for the one that it is `to`.
 * A doubled slash stands for a plain one.
 */
export function readTyped(typed: string, hearers: readonly Hearer[]): Parsed<Said & { to?: Hearer }> {
  const whispered = after(WHISPER, typed.trim());
  if (whispered === undefined) return readSaid(typed.trim());
  const heard = readHearer(whispered, hearers);
  if (heard.refusal) return heard;
  const { to, rest } = heard.value;
  if (!rest)
    return {
      value: null,
      refusal: refuse(msg('write-what-hear', 'Write what {to} is to hear, after the name.', { to: to.name })),
    };
  const said = readSaid(rest);
  return said.refusal ? said : { value: { ...said.value, to }, refusal: null };
}

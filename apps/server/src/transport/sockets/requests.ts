import type { Client, Room } from '@wine-dark-sea/host';
import { refused } from '@wine-dark-sea/host';
import {
  type Answer,
  commandMessage,
  MAX_PAGE_SIZE,
  PAGE_SIZE,
  pageMessage,
  pointMessage,
} from '@wine-dark-sea/protocol/socket';
import { parse } from '@wine-dark-sea/rules/core';
import { callPause } from '@wine-dark-sea/rules/features';
import { parseCommand } from '@wine-dark-sea/rules/game';
import { compile } from 'zod/mini';
import type { Context } from '../../context/context';
import type { Request } from './frames';
import { checkMessageLimits } from './message-limits';

/** As a share of the sender's allowance of commands. */
const COST_OF_A_FULL_PAGE = 0.02;

/** `allowance` is whose rate their requests count towards. */
export type Sender = { context: Context; room: Room; client: Client; allowance: string };

type Reply = Answer | Promise<Answer>;

const envelope = compile(commandMessage);

const REPLIES: Record<Request['event'], (sender: Sender, input: unknown) => Reply> = {
  command({ room, client }, input) {
    const message = parse(envelope, input);
    if (message.refusal) return refused(message.refusal);
    const command = parseCommand(message.value.type, message.value.args);
    return command.refusal ? refused(command.refusal) : room.command(client, message.value.id, command.value);
  },
  page({ context, room, client, allowance }, input) {
    const message = parse(pageMessage, input);
    if (message.refusal) return refused(message.refusal);
    const { size = PAGE_SIZE } = message.value;
    const limited = size > PAGE_SIZE && context.rates.commands(allowance, (size / MAX_PAGE_SIZE) * COST_OF_A_FULL_PAGE);
    return limited ? { ...refused(limited), resend: true } : room.page(client.credential, message.value);
  },
  point({ room, client }, input) {
    const message = parse(pointMessage, input);
    return message.refusal ? refused(message.refusal) : room.point(client.credential, message.value.spot);
  },
};

function isPause(message: unknown): boolean {
  const named = typeof message === 'object' && message !== null && 'type' in message && message.type === callPause.type;
  return named && !parse(callPause.schema, parse(envelope, message).value?.args).refusal;
}

/** Whichever way a request arrived, it comes through here. `bytes` is no less than its message's size, if that is known. */
export function reply(sender: Sender, { event, message }: Omit<Request, 'number'>, bytes?: number): Reply {
  const { rates, closing, limits } = sender.context;
  // A pause has an allowance of its own, which the room keeps.
  const exempt = event === 'command' && sender.client.credential.seat !== null && isPause(message);
  const limited = !exempt && rates.commands(sender.allowance);
  // This may be a resend of a command that was accepted, so it is put off and not refused.
  if (limited) return { ...refused(limited), resend: true };
  if (closing.aborted) return { ok: false, reason: 'The server is restarting.', resend: true };
  const bulky = checkMessageLimits(message, limits, bytes);
  return bulky ? refused(bulky) : REPLIES[event](sender, message);
}
